'use client';

import Link from 'next/link';
import { useRef, type ReactElement } from 'react';
import { preloadLevel } from '@/components/games/preload';
import { useNextLevel } from '@/components/levels/use-next-level';
import { Picture } from '@/components/stage/Picture';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { useOnScreen } from '@/components/ui/use-on-screen';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import { Attract } from './Attract';
import styles from './Hall.module.css';
import { useDemo } from './use-demo';
import { WhileLeaving } from './WhileLeaving';

interface Props {
  readonly catalogue: Catalogue;
  readonly mayLoad: boolean;
  readonly mayPlay: boolean;
  /** Its demo has come, or has failed to. */
  readonly onSettled: () => void;
  /** One of its links has started or stopped waiting for its page. */
  readonly onLeaving: (isLeaving: boolean) => void;
}

/** One machine in the hall: its marquee, its game playing itself, and its buttons. */
export function HallCabinet(props: Props): ReactElement {
  const { catalogue, mayLoad, mayPlay, onSettled, onLeaving } = props;
  const { about } = catalogue;
  const root = useRef<HTMLElement>(null);
  const onScreen = useOnScreen(root);
  const still = useReducedMotion();
  const next = useNextLevel(catalogue);
  const { value: show, error } = useDemo(catalogue, mayLoad, onSettled);
  function onLeavingToPlay(isLeaving: boolean): void {
    if (isLeaving && next) preloadLevel(catalogue, next.id);
    onLeaving(isLeaving);
  }

  return (
    <article ref={root} className={styles.cabinet} style={accentOf(about)}>
      <h2 className={styles.marquee}>
        {show ? <Picture art={show.view.title} label={about.title} /> : about.title}
      </h2>
      <div className={styles.bezel}>
        <Link
          href={ROUTES.levels(about.id)}
          prefetch={false}
          className={styles.screen}
          tabIndex={-1}
          aria-hidden
        >
          <WhileLeaving onChange={onLeaving} />
          {show ? (
            <Attract {...show} playing={mayPlay && onScreen.now && !still} />
          ) : (
            <span aria-busy={!error}>{error ? 'No signal' : 'Warming up'}</span>
          )}
        </Link>
      </div>
      <div className={styles.deck}>
        <i className={styles.stick} />
        {next && (
          <ButtonLink
            primary
            href={ROUTES.play(about.id, next.id)}
            aria-label={`Play ${about.title}`}
          >
            Play
            <WhileLeaving onChange={onLeavingToPlay} />
          </ButtonLink>
        )}
        <ButtonLink href={ROUTES.levels(about.id)} aria-label={`Levels of ${about.title}`}>
          Levels
          <WhileLeaving onChange={onLeaving} />
        </ButtonLink>
      </div>
      <div className={styles.base}>
        <p>{about.tagline}</p>
        <span className={styles.coinDoor}>Free play</span>
      </div>
    </article>
  );
}

'use client';

import Link from 'next/link';
import { useRef, type ReactElement } from 'react';
import { loadGameWithView } from '@/components/games';
import { useNextLevel } from '@/components/levels/use-next-level';
import { Picture } from '@/components/stage/Picture';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { useOnScreen } from '@/components/ui/use-on-screen';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchSolution, openLevel } from '@/lib/browser/levels/open-level';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import { Attract } from './Attract';
import styles from './Hall.module.css';

/** One machine in the hall: its marquee, its game playing itself, and its buttons. */
export function HallCabinet({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const { about } = catalogue;
  const root = useRef<HTMLElement>(null);
  const onScreen = useOnScreen(root);
  const still = useReducedMotion();
  const next = useNextLevel(catalogue);
  const { value: show, error } = useLoaded(about.id, async () => {
    const loaded = await loadGameWithView(about.id);
    const address = { game: loaded.game, catalogue, id: about.attractLevel };
    const [{ course }, solution] = await Promise.all([openLevel(address), fetchSolution(address)]);
    return { ...loaded, course, solution };
  });

  return (
    <article ref={root} className={styles.cabinet} style={accentOf(about)}>
      <h2 className={styles.marquee}>
        {show ? <Picture art={show.view.title} label={about.title} /> : about.title}
      </h2>
      <div className={styles.bezel}>
        <Link href={ROUTES.levels(about.id)} className={styles.screen} tabIndex={-1} aria-hidden>
          {show ? (
            <Attract {...show} playing={onScreen.now && !still} />
          ) : (
            <span>{error ? 'No signal' : 'Warming up'}</span>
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
          </ButtonLink>
        )}
        <ButtonLink href={ROUTES.levels(about.id)} aria-label={`Levels of ${about.title}`}>
          Levels
        </ButtonLink>
      </div>
      <div className={styles.base}>
        <p>{about.tagline}</p>
        <span className={styles.coinDoor}>Free play</span>
      </div>
    </article>
  );
}

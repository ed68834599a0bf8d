'use client';

import { motion } from 'framer-motion';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import { ROUTES } from '@/lib/api/routes';
import { fetchCup } from '@/lib/browser/network/cups';
import { counted } from '@/lib/engine/display';
import type { Cup } from '@/lib/api/cups';
import { isUnderWay, TimeLeft } from './CupPage';
import { CupInvitation } from './Invitation';
import styles from './Projector.module.css';
import { Podium } from './Standings';
import { CupTime } from './times';
import { useLive } from './use-live';

const REFRESH_MS = 3000;
const ROWS = { live: 10, underPodium: 4 };

function Rows({ standings, levels }: Pick<Cup, 'standings' | 'levels'>): ReactElement {
  const isStill = useReducedMotion();
  return (
    <ol className={styles.rows} aria-label="Standings">
      {standings.map(({ id, rank, name, points, places }, place) => (
        <motion.li key={id ?? place} layout={!isStill}>
          <b>{rank}</b>
          <bdi>{name}</bdi>
          <span
            role="img"
            aria-label={`${places.filter(Boolean).length} of ${levels.length} levels finished`}
          >
            {places.map((each, level) => (
              <i key={level} data-place={each ? Math.min(each.place, 2) : undefined} />
            ))}
          </span>
          <strong>{points}</strong>
        </motion.li>
      ))}
    </ol>
  );
}

function Results(cup: Cup): ReactElement {
  const { state, standings, waiting } = cup;
  if (state === 'closed' && standings.length > 0) {
    const rest = standings.filter(({ rank }) => rank > 3).slice(0, ROWS.underPodium);
    return (
      <>
        <Podium {...cup} />
        <Rows {...cup} standings={rest} />
      </>
    );
  }
  if (standings.length > 0) return <Rows {...cup} standings={standings.slice(0, ROWS.live)} />;
  if (!isUnderWay(cup)) return <p>This cup has no winner.</p>;
  return (
    <ul className={styles.lobby} aria-label="Members">
      {waiting.toReversed().map(({ id, name }) => (
        <li key={id}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** A cup on a classroom's wall: how to join, who has, and who leads. It updates by itself. */
export function Projector({ first }: { first: Cup }): ReactElement {
  const { value: cup, problem, reload } = useLive(first, () => fetchCup(first.id), REFRESH_MS);
  return (
    <main className={styles.projector} data-over={!isUnderWay(cup) || undefined}>
      <header>
        <h1>
          <Link href={ROUTES.cup(cup.id)} prefetch={false}>
            <bdi>{cup.name}</bdi>
          </Link>
        </h1>
        {problem && <span role="status">{problem}. Trying again…</span>}
        <span>{counted(cup.members, 'member')}</span>
        {isUnderWay(cup) ? (
          <TimeLeft cup={cup} onChanged={reload} />
        ) : (
          <span>
            <CupTime {...cup} />
          </span>
        )}
      </header>
      <section>
        <Results {...cup} />
      </section>
      {isUnderWay(cup) && <CupInvitation cup={cup} />}
    </main>
  );
}

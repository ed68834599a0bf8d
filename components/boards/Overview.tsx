import Link from 'next/link';
import type { ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import type { Records, TitledRun } from '@/lib/api/boards';
import type { Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { counted, formatResult } from '@/lib/engine/display';
import { BoardsAreDown } from './Board';
import styles from './Board.module.css';
import { PlayerName } from './PlayerName';
import { rowOf, RunTable, type RunRow } from './RunTable';

interface Runs {
  readonly records: Records;
  readonly recent: readonly TitledRun[];
}

export interface GameRuns {
  readonly catalogue: Catalogue;
  /** Null when the database does not answer. */
  readonly runs: Runs | null;
}

function GameSection({ about, levels, runs }: Catalogue & { runs: Runs }): ReactElement {
  const game = about.id;
  const records = levels.flatMap(({ id: level, name: levelName, terms }): RunRow | [] => {
    const top = runs.records[level];
    if (!top) return [];
    const run = { id: top.id, result: formatResult(terms, top) };
    return { game, level, levelName, run, detail: <PlayerName {...top} />, isMarked: top.mine };
  });
  const unclaimed = levels.length - records.length;
  const recent = runs.recent.map((run) => ({
    ...rowOf(run, <PlayerName {...run} />),
    isMarked: run.mine,
  }));
  return (
    <section id={game} className={styles.game} style={accentOf(about)}>
      <h2>{about.title}</h2>
      <div className={styles.columns}>
        <div className={styles.panel}>
          <h3>Records</h3>
          {records.length > 0 && (
            <RunTable
              label={`${about.title} records`}
              heads={['Held by', 'Record']}
              rows={records}
            />
          )}
          {unclaimed > 0 && (
            <p className={styles.unclaimed}>
              {counted(unclaimed, 'board')} with no record yet.{' '}
              <Link href={ROUTES.levels(game)} prefetch={false}>
                Pick a level
              </Link>
            </p>
          )}
        </div>
        {recent.length > 0 && (
          <div className={styles.panel}>
            <h3>Recent runs</h3>
            <RunTable
              label={`${about.title} recent runs`}
              heads={['Player', 'Result']}
              rows={recent}
            />
          </div>
        )}
      </div>
    </section>
  );
}

/** The records and the latest runs, game by game. */
export function Overview({ games }: { games: readonly GameRuns[] }): ReactElement {
  return (
    <>
      <header className={styles.heading}>
        <div>
          <h1>Leaderboard</h1>
          <p>The server replays every run from its inputs, and sets copied runs aside.</p>
          <nav aria-label="Games" className={styles.jumps}>
            {games.map(({ catalogue: { about } }) => (
              <a key={about.id} href={`#${about.id}`} style={accentOf(about)}>
                {about.title}
              </a>
            ))}
          </nav>
        </div>
        <nav aria-label="More">
          <ButtonLink primary href={ROUTES.rankings()}>
            Top players
          </ButtonLink>
          <ButtonLink href={ROUTES.replays}>Open a replay</ButtonLink>
        </nav>
      </header>
      {games.some(({ runs }) => !runs) && <BoardsAreDown />}
      {games.map(
        ({ catalogue, runs }) =>
          runs && <GameSection key={catalogue.about.id} {...catalogue} runs={runs} />,
      )}
    </>
  );
}

import Link from 'next/link';
import type { ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { BoardEntry, RecentRun, Records } from '@/lib/api/boards';
import type { Catalogue, Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { formatResult } from '@/lib/engine/display';
import { BoardsAreDown } from './Board';
import styles from './Board.module.css';
import { PlayerName } from './BoardTable';

export interface GameRuns {
  readonly catalogue: Catalogue;
  /** Null when the database does not answer. */
  readonly runs: { readonly records: Records; readonly recent: readonly RecentRun[] } | null;
}

interface RowProps {
  readonly game: string;
  readonly level: Listing;
  /** Or why there is none. */
  readonly run: Omit<BoardEntry, 'rank'> | string;
}

function Row({ game, level, run }: RowProps): ReactElement {
  const missing = typeof run === 'string';
  return (
    <tr aria-current={(!missing && run.mine) || undefined}>
      <td>
        <Link href={ROUTES.board(game, level.id)} prefetch={false}>
          {level.name}
        </Link>
      </td>
      <td>{missing ? <i>{run}</i> : <PlayerName {...run} />}</td>
      <td className={styles.figure}>
        {missing ? (
          '–'
        ) : (
          <Link
            href={ROUTES.replay(run.id)}
            prefetch={false}
            className={styles.watch}
            title="Watch"
          >
            {formatResult(level.terms, run)}
          </Link>
        )}
      </td>
    </tr>
  );
}

function Table({
  label,
  heads,
  rows,
}: {
  label: string;
  heads: [string, string];
  rows: RowProps[];
}): ReactElement {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th>Level</th>
          <th>{heads[0]}</th>
          <th className={styles.figure}>{heads[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <Row key={place} {...row} />
        ))}
      </tbody>
    </table>
  );
}

function GameSection({ catalogue: { about, levels }, runs }: GameRuns): ReactElement {
  const game = about.id;
  const absent = runs ? 'Unclaimed' : 'Unknown';
  const records = levels.map((level) => ({ game, level, run: runs?.records[level.id] ?? absent }));
  const recent = runs?.recent.map((run) => ({ game, level: run.listing, run })) ?? [];
  return (
    <section id={game} className={styles.game} style={accentOf(about)}>
      <h2>{about.title}</h2>
      <div className={styles.columns}>
        <div className={styles.panel}>
          <h3>Records</h3>
          <Table label={`${about.title} records`} heads={['Held by', 'Record']} rows={records} />
        </div>
        {runs && (
          <div className={styles.panel}>
            <h3>Recent runs</h3>
            {recent.length > 0 ? (
              <Table
                label={`${about.title} recent runs`}
                heads={['Player', 'Result']}
                rows={recent}
              />
            ) : (
              <Notice title="No runs yet">Finish any level to be the first.</Notice>
            )}
          </div>
        )}
      </div>
    </section>
  );
}

/** Every level's record and the latest runs, game by game. */
export function Overview({ games }: { games: readonly GameRuns[] }): ReactElement {
  return (
    <>
      <header className={styles.heading}>
        <div>
          <h1>Leaderboard</h1>
          <p>The server replays every run from its inputs, and keeps the result that it gets.</p>
          <nav aria-label="Games" className={styles.jumps}>
            {games.map(({ catalogue: { about } }) => (
              <a key={about.id} href={`#${about.id}`} style={accentOf(about)}>
                {about.title}
              </a>
            ))}
          </nav>
        </div>
        <ButtonLink href={ROUTES.replays}>Open a replay</ButtonLink>
      </header>
      {games.some(({ runs }) => !runs) && <BoardsAreDown />}
      {games.map((game) => (
        <GameSection key={game.catalogue.about.id} {...game} />
      ))}
    </>
  );
}

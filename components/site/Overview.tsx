import Link from 'next/link';
import type { ReactElement } from 'react';
import { ROUTES } from '@/lib/browser/routes';
import type { Records } from '@/lib/engine/board';
import type { Catalogue } from '@/lib/engine/catalogue';
import { formatMeasure } from '@/lib/engine/figures';
import { accentOf } from './accent';
import { BoardsAreDown } from './Board';
import styles from './Board.module.css';
import { PlayerName } from './BoardTable';

export interface GameRecords {
  readonly catalogue: Catalogue;
  /** Null when the database does not answer. */
  readonly records: Records | null;
}

function RecordTable({ catalogue: { about, levels }, records }: GameRecords): ReactElement {
  return (
    <table className={styles.table} aria-label={`${about.title} records`}>
      <thead>
        <tr>
          <th>Level</th>
          <th>Held by</th>
          <th className={styles.figure}>Record</th>
        </tr>
      </thead>
      <tbody>
        {levels.map(({ id, name, terms: { measure } }) => {
          const record = records?.[id];
          return (
            <tr key={id} aria-current={record?.mine || undefined}>
              <td>
                <Link href={ROUTES.board(about.id, id)} prefetch={false}>
                  {name}
                </Link>
              </td>
              <td>
                {record ? <PlayerName {...record} /> : <i>{records ? 'Unclaimed' : 'Unknown'}</i>}
              </td>
              <td className={styles.figure}>
                {record ? <b>{formatMeasure(measure, record[measure])}</b> : '–'}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Every level's record, game by game. */
export function Overview({ games }: { games: readonly GameRecords[] }): ReactElement {
  return (
    <>
      <header className={styles.heading}>
        <div>
          <h1>Leaderboard</h1>
          <p>The server replays every run from its inputs, and keeps the result that it gets.</p>
        </div>
      </header>
      {games.some(({ records }) => !records) && <BoardsAreDown />}
      <div className={styles.columns}>
        {games.map((game) => {
          const { about } = game.catalogue;
          return (
            <section key={about.id} className={styles.panel} style={accentOf(about)}>
              <h2>{about.title}</h2>
              <RecordTable {...game} />
            </section>
          );
        })}
      </div>
    </>
  );
}

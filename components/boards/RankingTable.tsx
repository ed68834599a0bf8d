import type { ReactElement } from 'react';
import type { RankedPlayer } from '@/lib/api/players';
import styles from './Board.module.css';
import { PlayerName } from './PlayerName';

interface Props {
  readonly label: string;
  readonly entries: readonly RankedPlayer[];
  /** The visitor's row, which is added if it is not among the entries. */
  readonly own: RankedPlayer | null;
}

export function RankingTable({ label, entries, own }: Props): ReactElement {
  const apart = own && !entries.some(({ mine }) => mine) ? own : null;
  const rows = apart ? [...entries, apart].sort((a, b) => a.rank - b.rank) : entries;
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th className={styles.rank}>Rank</th>
          <th>Player</th>
          <th className={styles.figure}>Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr
            key={place}
            aria-current={row.mine || undefined}
            className={row === apart ? styles.apart : undefined}
          >
            <td className={styles.rank}>{row.rank}</td>
            <td>
              <PlayerName {...row} name={row.player} />
            </td>
            <td className={styles.figure}>
              <b>{row.points.toLocaleString('en')}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { ReactElement } from 'react';
import type { BoardEntry } from '@/lib/engine/board';
import type { Listing } from '@/lib/engine/catalogue';
import { formatMeasure } from '@/lib/engine/figures';
import type { Measure } from '@/lib/engine/game';
import { medalFor, medalMeasureOf } from '@/lib/engine/ranking';
import styles from './Board.module.css';
import { Medal } from './Medal';

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  ticks: 'Time',
  jumps: 'Jumps',
  score: 'Score',
};

const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

export function PlayerName({ name, mine }: Pick<BoardEntry, 'name' | 'mine'>): ReactElement {
  return (
    <>
      <bdi>{name}</bdi> {mine && <mark className={styles.you}>you</mark>}
    </>
  );
}

interface Props {
  readonly label: string;
  readonly level: Listing;
  readonly entries: readonly BoardEntry[];
}

export function BoardTable({ label, level, entries }: Props): ReactElement {
  const { measure } = level.terms;
  const second = measure === 'ticks' ? 'score' : 'ticks';
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th className={styles.rank}>Rank</th>
          <th>Name</th>
          <th className={styles.figure}>{MEASURE_NAMES[measure]}</th>
          <th className={styles.figure}>{MEASURE_NAMES[second]}</th>
          <th className={styles.day}>Date</th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => {
          const metal = medalFor(medalMeasureOf(level.terms), level.marks, entry);
          return (
            <tr key={entry.id} aria-current={entry.mine || undefined}>
              <td className={styles.rank}>{entry.rank}</td>
              <td>
                <PlayerName {...entry} />
              </td>
              <td className={styles.figure}>
                {metal && <Medal metal={metal} />} <b>{formatMeasure(measure, entry[measure])}</b>
              </td>
              <td className={styles.figure}>{formatMeasure(second, entry[second])}</td>
              <td className={styles.day}>
                <time dateTime={entry.createdAt}>{DAY.format(new Date(entry.createdAt))}</time>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

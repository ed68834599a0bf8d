import type { ReactElement } from 'react';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import styles from './Order.module.css';

export interface OrderRow {
  readonly key: string | number;
  readonly name: string;
  /** Beside the name, such as a score or a gap. */
  readonly note: string;
  readonly isOwn?: boolean;
}

/** How many rows fit across a wide screen, and across a narrow one. */
const MOST_ROWS = { wide: 5, narrow: 3 };

/** A rival's lead over the player, in ticks, as words. */
export function describeLead(ticks: number): string {
  if (ticks === 0) return 'level';
  return `${(Math.abs(ticks) / TICKS_PER_SECOND).toFixed(1)} s ${ticks > 0 ? 'ahead' : 'behind'}`;
}

/** The running order, in a strip above the game: the player, and those just in front and behind. */
export function Order({ rows }: { rows: readonly OrderRow[] }): ReactElement {
  const own = rows.findIndex(({ isOwn }) => isOwn);
  function isAmongNearest(place: number, count: number): boolean {
    const first = Math.max(0, Math.min(own - (count >> 1), rows.length - count));
    return place >= first && place < first + count;
  }
  return (
    <ol className={styles.order} aria-label="Running order">
      {rows.map(
        ({ key, name, note, isOwn }, place) =>
          isAmongNearest(place, MOST_ROWS.wide) && (
            <li
              key={key}
              data-own={isOwn}
              data-ahead={place < own}
              data-far={!isAmongNearest(place, MOST_ROWS.narrow)}
            >
              <i>{place + 1}</i>
              <bdi>{name}</bdi>
              <span>{note}</span>
            </li>
          ),
      )}
    </ol>
  );
}

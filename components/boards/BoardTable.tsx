import Link from 'next/link';
import type { ReactElement } from 'react';
import { Medal } from '@/components/ui/Medal';
import { awardHeld } from '@/lib/api/awards';
import type { BoardEntry } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { formatMeasure } from '@/lib/engine/display';
import type { Measure } from '@/lib/engine/game';
import styles from './Board.module.css';
import { LocalDay } from './LocalDay';
import { FlagTag, PlayerName } from './PlayerName';

const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  ticks: 'Time',
  jumps: 'Jumps',
  score: 'Score',
};

export interface Row extends Omit<BoardEntry, 'player'> {
  /** Absent on the device's own board, where nobody is marked as a guest. */
  readonly player?: string | null;
  readonly assisted?: boolean;
  /** The address of its replay. */
  readonly watch?: string;
  /** The address of a race against it. */
  readonly race?: string;
}

/** A hosted run as a row. `level` is the id of the level to race it on, if it can be raced. */
export const withLinks = (entry: BoardEntry, game: string, level?: string): Row => ({
  ...entry,
  watch: entry.sealed ? undefined : ROUTES.replay(entry.id),
  race: level && !entry.sealed ? ROUTES.against(game, level, entry.id) : undefined,
});

interface Props {
  readonly label: string;
  readonly level: Listing;
  /** In order. A gap in their ranks is marked. */
  readonly rows: readonly Row[];
}

export function BoardTable({ label, level, rows }: Props): ReactElement {
  const { measure } = level.terms;
  const second = measure === 'ticks' ? 'score' : 'ticks';
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th className={styles.rank}>Rank</th>
          <th>Name</th>
          <th className={styles.figure}>{MEASURE_NAMES[measure]}</th>
          <th className={styles.extra}>{MEASURE_NAMES[second]}</th>
          <th className={styles.day}>Date</th>
          <th className={styles.links}>Replay</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => {
          const metal = awardHeld(level, row);
          const apart = row.rank > (rows[place - 1]?.rank ?? Infinity) + 1;
          return (
            <tr
              key={row.id}
              aria-current={row.mine || undefined}
              className={apart ? styles.apart : undefined}
            >
              <td className={styles.rank}>{row.rank}</td>
              <td>
                {row.player === undefined ? (
                  <bdi>{row.name}</bdi>
                ) : (
                  <PlayerName {...row} player={row.player} />
                )}{' '}
                <FlagTag flag={row.flag} />
                {row.assisted && <i>assisted</i>}
              </td>
              <td className={styles.figure}>
                {metal && <Medal metal={metal} />} <b>{formatMeasure(measure, row[measure])}</b>
                {second === 'ticks' && <small>{formatMeasure(second, row[second])}</small>}
              </td>
              <td className={styles.extra}>{formatMeasure(second, row[second])}</td>
              <td className={styles.day}>
                <LocalDay time={row.createdAt} />
              </td>
              <td className={styles.links}>
                {row.watch && (
                  <Link href={row.watch} prefetch={false}>
                    Watch
                  </Link>
                )}
                {row.race && (
                  <Link href={row.race} prefetch={false}>
                    Race
                  </Link>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

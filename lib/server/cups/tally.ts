/** From a cup's boards to its standings. */

import { pointsForPlace } from '@/lib/api/cups';
import type { BestRow } from '../storage/schema';

/** A player's best run on one level. */
export interface Finish {
  readonly run: string;
  readonly place: number;
}

/** `player` is the same on every level. Standings share the `finish`, so that a large cup's are cheap to redo. */
export interface Placed {
  readonly player: string;
  readonly finish: Finish;
}

/** One player's standing. It names only runs, so that it can be stored and still follow a rename. */
export interface Tally {
  readonly rank: number;
  readonly points: number;
  readonly places: readonly (Finish | null)[];
}

/** `rows` are in the board's order. Equal results share a place. */
export function placesOf(
  rows: readonly Pick<BestRow, 'owner' | 'guest' | 'standing' | 'ticks' | 'run_id'>[],
): Placed[] {
  let place = 0;
  return rows.map(({ owner, guest, standing, ticks, run_id }, index) => {
    const above = rows[index - 1];
    if (above?.standing !== standing || above.ticks !== ticks) place = index + 1;
    return { player: `${owner} ${guest}`, finish: { run: run_id, place } };
  });
}

interface Sum {
  points: number;
  finished: number;
  placeTotal: number;
  readonly places: (Finish | null)[];
}

const inOrder = (a: Sum, b: Sum): number =>
  b.points - a.points || b.finished - a.finished || a.placeTotal - b.placeTotal;

/** Most points first, then most levels finished, then the lowest total of places. Equals share a rank. */
export function tally(boards: readonly (readonly Placed[])[]): Tally[] {
  const sums = new Map<string, Sum>();
  for (const [level, board] of boards.entries()) {
    for (const { player, finish } of board) {
      let sum = sums.get(player);
      if (!sum) {
        sum = { points: 0, finished: 0, placeTotal: 0, places: boards.map(() => null) };
        sums.set(player, sum);
      }
      sum.points += pointsForPlace(finish.place);
      sum.finished++;
      sum.placeTotal += finish.place;
      sum.places[level] = finish;
    }
  }
  let rank = 0;
  return [...sums.values()].sort(inOrder).map((sum, index, all) => {
    const above = all[index - 1];
    if (!above || inOrder(above, sum) !== 0) rank = index + 1;
    return { rank, points: sum.points, places: sum.places };
  });
}

/** The run by which a standing's player is known. Every standing has one. */
export const firstRunOf = ({ places }: Tally): string => places.find(Boolean)?.run ?? '';

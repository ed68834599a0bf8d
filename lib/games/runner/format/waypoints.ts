/** An author's hints to the solver, such as `waypoints: 4,7 dig:5,8 guard:5,8`. */

import { quote } from '@/lib/engine/refusal';

const KINDS = ['runner', 'dig', 'guard'] as const;
const MOST_WAYPOINTS = 500;

export interface Waypoint {
  /** The runner is in the cell, has dug it, or a guard is in it. */
  readonly kind: (typeof KINDS)[number];
  /** From 0 at the top left. */
  readonly column: number;
  readonly row: number;
}

/** The waypoints in a text, or a sentence that says what is wrong with it. */
export function readWaypoints(
  text: string,
  grid: { width: number; height: number },
): Waypoint[] | string {
  const words = text.split(/\s+/, MOST_WAYPOINTS + 1).filter(Boolean);
  if (words.length > MOST_WAYPOINTS)
    return `The level is over the limit of ${MOST_WAYPOINTS} waypoints`;
  const waypoints: Waypoint[] = [];
  for (const word of words) {
    const [, name = 'runner', column, row] = /^(?:(dig|guard):)?(\d+),(\d+)$/.exec(word) ?? [];
    const kind = KINDS.find((each) => each === name);
    if (!kind || column === undefined)
      return `The waypoint ${quote(word)} is not like 4,7 or dig:4,7 or guard:4,7`;
    if (Number(column) >= grid.width || Number(row) >= grid.height)
      return `The waypoint ${quote(word)} is outside the grid`;
    waypoints.push({ kind, column: Number(column), row: Number(row) });
  }
  return waypoints;
}

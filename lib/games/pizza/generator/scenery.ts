/** Turns a plan's columns into tiles, and dresses them. */

import { pick, roll, type RandomState } from '@/lib/engine/random';
import type { Column } from './builder';
import type { Plan } from './plan';
import type { Setting } from './settings';
import { TILES } from './tiles';

/** In tiles: the sky above the highest floor, the ground below the lowest, and a cave's headroom. */
const MARGINS = { above: 14, below: 6, cave: 12 };
const POOL_DEPTH = 3;
const PROPS = [TILES.light, TILES.plant, TILES.plant, TILES.clutter, TILES.fence];

export interface Scenery {
  readonly rows: (string | undefined)[][];
  /** The row of the grid that is the plan's row 0. */
  readonly origin: number;
}

/** The bottom row of a cave's roof, which keeps clear of every floor near it. */
function caveRoof(columns: readonly Column[], at: number): number {
  const from = at - (at % 4);
  const near = columns.slice(Math.max(0, from - 8), from + 12);
  const rows = near.flatMap(({ floor, pool = 0 }) => floor ?? pool - 2);
  return Math.min(...rows) - MARGINS.cave + (((from >> 2) * 7) % 3) - 1;
}

function solidAt(
  { columns }: Plan['map'],
  setting: Setting,
  at: number,
  row: number,
): string | undefined {
  const { floor, surface, isBuilt, pool, ceiling } = columns[at] as Column;
  if (pool !== undefined && row >= pool)
    return row < pool + POOL_DEPTH ? setting.pool : TILES.ground;
  if (ceiling !== undefined && row <= ceiling) return setting.walls;
  if (floor === undefined || row < floor) return undefined;
  if (row === floor) return surface ?? (isBuilt ? setting.tops : TILES.ground);
  if (!isBuilt) return TILES.ground;
  const isInside = [-1, 1].every((side) => columns[at + side]?.floor === floor);
  const hasWindow = isInside && at % 2 === 0 && (row - floor) % 3 === 2;
  return hasWindow && setting.walls === TILES.masonry ? TILES.window : setting.walls;
}

/** What is drawn in a cell that is open. */
function backgroundAt(column: Column, row: number, dice: RandomState): string | undefined {
  const { floor, surface, ceiling } = column;
  if (row + 1 === floor && !surface && roll(dice, 6) === 0) return pick(dice, PROPS);
  if (ceiling === undefined) return undefined;
  if (row === ceiling + 1 && roll(dice, 5) === 0) return TILES.hanging;
  return row === ceiling + 2 && roll(dice, 7) === 0 ? TILES.window : TILES.wall;
}

export function sceneryOf({ map, setting }: Plan, dice: RandomState): Scenery {
  const floors = map.columns.flatMap(({ floor, pool }) => floor ?? pool ?? []);
  const [top, bottom] = [Math.min(...floors) - MARGINS.above, Math.max(...floors) + MARGINS.below];
  const roofs = map.columns.map((_, at) =>
    setting.isUnderground ? caveRoof(map.columns, at) : -Infinity,
  );
  const tileAt = (column: Column, at: number, row: number): string | undefined => {
    const placed = column.cells.get(row);
    const solid = row <= (roofs[at] ?? -Infinity) ? TILES.ground : solidAt(map, setting, at, row);
    // Posts and exits are laid long, and end where they meet something.
    if (placed === TILES.pillar || placed === TILES.exit) return solid ?? placed;
    if (placed ?? solid) return placed ?? solid;
    const hangs = row - 1 === roofs[at] && roll(dice, 5) === 0;
    return hangs ? TILES.hanging : backgroundAt(column, row, dice);
  };
  const rows = Array.from({ length: bottom - top }, (_, index) =>
    map.columns.map((column, at) => tileAt(column, at, top + index)),
  );
  return { rows, origin: -top };
}

import { noise } from '@/components/stage/ink';
import type { Level, Tile } from '@/lib/games/runner/format/level';
import type { Fitting } from '../art/fittings';

export interface Placed {
  readonly fitting: Fitting;
  readonly column: number;
  readonly row: number;
}

/** In cells: a fitting's size, the least gap between two of a kind, and how many a grid has. */
const PLAN = [
  { fitting: 'door', width: 5, height: 5, apart: 0, most: 1 },
  { fitting: 'window', width: 2, height: 2, apart: 8, most: 4 },
  { fitting: 'lamp', width: 3, height: 2, apart: 6, most: 7 },
] as const;
/** A huge grid is tried in this many places, and not in all. */
const MOST_TRIES = 1200;
/** The share of a door that ladders, poles and floors may hide. */
const DOOR_HIDDEN = 0.3;

/** A false brick counts as brick and a hidden ladder as air, so no fitting gives either away. */
const looksSolid = (tile?: Tile): boolean =>
  tile === 'brick' || tile === 'solid' || tile === 'falseBrick';
const looksBuilt = (tile?: Tile): boolean =>
  looksSolid(tile) || tile === 'ladder' || tile === 'pole';

/** Finds bare wall for each fitting: always the same places for the same level. */
export function placeDecor({ width, height, tiles }: Level): Placed[] {
  const placed: Placed[] = [];
  const taken = new Set<number>();
  for (const { fitting, apart, most, ...size } of PLAN) {
    const kin: Placed[] = [];
    for (let attempt = 0; attempt < MOST_TRIES && kin.length < most; attempt++) {
      const column = Math.floor(noise(attempt, width) * (width - size.width + 1));
      const row = Math.floor(noise(height, attempt) * (height - size.height + 1));
      if (column < 0 || row < 0) break;
      const cells = Array.from(
        { length: size.width * size.height },
        (_, cell) => (row + Math.floor(cell / size.width)) * width + column + (cell % size.width),
      );
      const hidden = cells.filter((cell) => looksBuilt(tiles[cell])).length / cells.length;
      const fits =
        hidden <= (fitting === 'door' ? DOOR_HIDDEN : 0) &&
        (fitting !== 'lamp' || looksSolid(tiles[(row - 1) * width + column + 1])) &&
        !cells.some((cell) => taken.has(cell)) &&
        kin.every((other) => Math.hypot(other.column - column, other.row - row) >= apart);
      if (!fits) continue;
      kin.push({ fitting, column, row });
      for (const cell of cells) taken.add(cell);
    }
    placed.push(...kin);
  }
  return placed;
}

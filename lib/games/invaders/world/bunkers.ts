import { centreX, overlaps, type Box } from '@/lib/engine/collision';
import { BUNKER, FIELD } from '../tuning';
import type { Bunker, InvadersWorld } from '.';

/** Turns each row of a text grid into a bit mask, with bit 0 leftmost. */
function bits(grid: string): number[] {
  const rows = grid.trim().split(/\s+/);
  return rows.map((row) =>
    [...row].reduce((sum, pixel, x) => sum | (pixel === '#' ? 1 << x : 0), 0),
  );
}

const WHOLE = bits(`
  .....############.....
  ...################...
  ..##################..
  .####################.
  .####################.
  ######################
  ######################
  ######################
  ######################
  ######################
  ######################
  ########......########
  ######..........######
  #####............#####
  #####............#####
  #####............#####`);

const CRATER_SIZE = 7;
const CRATER = bits(`
  .#.#..#
  ..###..
  #.####.
  .######
  .#####.
  #.###.#
  .#.#.#.`);

/** Whole bunkers, evenly spaced across the field. */
export function buildBunkers(count: number): Bunker[] {
  const { width, height, y } = BUNKER;
  const gap = (FIELD.width - count * width) / (count + 1);
  return Array.from({ length: count }, (_, index) => {
    const x = Math.round(gap + index * (gap + width));
    return { x, y, width, height, rows: WHOLE };
  });
}

const shift = (row: number, by: number): number => (by >= 0 ? row << by : row >>> -by);

/** The pixels that a box covers in one row of a bunker that it overlaps. */
function cover(bunker: Bunker, box: Box, row: number): number {
  const y = bunker.y + row;
  if (y < box.y || y >= box.y + box.height) return 0;
  return shift((1 << box.width) - 1, box.x - bunker.x);
}

export function touchesBunker({ bunkers }: InvadersWorld, box: Box): boolean {
  if (box.y + box.height <= BUNKER.y) return false;
  return bunkers.some(
    (bunker) =>
      overlaps(bunker, box) && bunker.rows.some((pixels, row) => pixels & cover(bunker, box, row)),
  );
}

function clear(
  world: InvadersWorld,
  box: Box,
  mask: (bunker: Bunker, row: number) => number,
): void {
  if (!touchesBunker(world, box)) return;
  world.bunkers = world.bunkers.map((bunker) =>
    overlaps(bunker, box)
      ? { ...bunker, rows: bunker.rows.map((pixels, row) => pixels & ~mask(bunker, row)) }
      : bunker,
  );
}

/** Wipes out every pixel under a box, as an invader does in passing. */
export function wipeBunkers(world: InvadersWorld, box: Box): void {
  clear(world, box, (bunker, row) => cover(bunker, box, row));
}

/** Blows a ragged hole round the point of a shot, at height `y`. */
export function blastBunkers(world: InvadersWorld, shot: Box, y: number): void {
  const half = CRATER_SIZE >> 1;
  const box = { x: centreX(shot) - half, y: y - half, width: CRATER_SIZE, height: CRATER_SIZE };
  wipeBunkers(world, shot);
  clear(world, box, (bunker, row) => shift(CRATER[bunker.y + row - box.y] ?? 0, box.x - bunker.x));
}

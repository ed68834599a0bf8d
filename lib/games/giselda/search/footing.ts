/** The places where the hero can stand, on whole cells, and how far apart they are. */

import { touches, type Box, type CellTest } from '@/lib/engine/collision';
import { boxAround, CELL, COLUMNS, indexOf, PIXEL, ROWS } from '../level/space';
import { HERO } from '../tuning';

/** A place is the index of the cell under the hero's top left corner. */
export const PLACES = COLUMNS * ROWS;

/** The ticks that he takes to walk a column and a row. */
export const STRIDE = { x: CELL / PIXEL.x / HERO.speed, y: CELL / PIXEL.y / HERO.speed };

const AT_ORIGIN = boxAround({ column: 0, row: 0 }, HERO.size);

export function boxAt(place: number): Box {
  return { ...AT_ORIGIN, x: (place % COLUMNS) * CELL, y: Math.floor(place / COLUMNS) * CELL };
}

export const placeOf = ({ x, y }: Box): number =>
  indexOf(Math.round(x / CELL), Math.round(y / CELL));

/** 1 for each place where the hero can stand, and else 0. */
export type Footing = Uint8Array;

const footings = new WeakMap<CellTest, Footing>();

export function footingOn(obstacles: CellTest): Footing {
  const footing =
    footings.get(obstacles) ??
    new Uint8Array(PLACES).map((_, place) => Number(!touches(obstacles, boxAt(place))));
  footings.set(obstacles, footing);
  return footing;
}

/** The places in which the hero would overlap a box. */
export function placesOn({ x, y, width, height }: Box): number[] {
  const places: number[] = [];
  const first = (edge: number, size: number): number =>
    Math.max(0, Math.floor((edge - size) / CELL) + 1);
  for (let row = first(y, AT_ORIGIN.height); row < ROWS && row * CELL < y + height; row++) {
    for (
      let column = first(x, AT_ORIGIN.width);
      column < COLUMNS && column * CELL < x + width;
      column++
    ) {
      places.push(indexOf(column, row));
    }
  }
  return places;
}

/** No place in the last column or row has footing, so a step never wraps round to another row. */
const STEPS = [
  [-1, STRIDE.x],
  [1, STRIDE.x],
  [-COLUMNS, STRIDE.y],
  [COLUMNS, STRIDE.y],
] as const;

export const NO_REGION = -1;

/** A region is all the places that he can walk between. This gives each place its region's least. */
export function regionsOf(footing: Footing): Int16Array {
  const regions = new Int16Array(PLACES).fill(NO_REGION);
  const left = footing.slice();
  for (let region = left.indexOf(1); region >= 0; region = left.indexOf(1, region)) {
    // It is filled a stretch of a row at a time, because a room with blocks has thousands of floors.
    const seeds = [region];
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (left[seed] === 0) continue;
      const [from, to] = [left.lastIndexOf(0, seed) + 1, left.indexOf(0, seed)];
      left.fill(0, from, to);
      regions.fill(region, from, to);
      for (const row of [-COLUMNS, COLUMNS]) {
        const beside = left.subarray(Math.max(0, from + row), Math.max(0, to + row));
        for (let at = beside.indexOf(1); at >= 0;) {
          seeds.push(from + row + at);
          const end = beside.indexOf(0, at);
          at = end < 0 ? end : beside.indexOf(1, end);
        }
      }
    }
  }
  return regions;
}

/** The ticks that he takes to walk to each place, from the nearest source. */
export function spread(footing: Footing, sources: readonly number[]): Float32Array {
  const ticks = new Float32Array(PLACES).fill(Infinity);
  // A bucket for each whole tick. No step costs less, so a bucket's places are all settled.
  const buckets: (number[] | undefined)[] = [];
  const reach = (place: number, cost: number): void => {
    if (footing[place] !== 1 || Math.fround(cost) >= (ticks[place] ?? 0)) return;
    ticks[place] = cost;
    (buckets[Math.floor(cost)] ??= []).push(place);
  };
  for (const source of sources) reach(source, 0);
  for (const bucket of buckets) {
    for (const place of bucket ?? []) {
      for (const [step, cost] of STEPS) reach(place + step, (ticks[place] ?? 0) + cost);
    }
  }
  return ticks;
}

/** Reads a spread for a box that may be between places. */
export function ticksFrom(ticks: Float32Array, { x, y }: Box): number {
  let least = Infinity;
  for (const column of [Math.floor(x / CELL), Math.ceil(x / CELL)]) {
    for (const row of [Math.floor(y / CELL), Math.ceil(y / CELL)]) {
      const walk = Math.abs(x / CELL - column) * STRIDE.x + Math.abs(y / CELL - row) * STRIDE.y;
      least = Math.min(least, walk + (ticks[indexOf(column, row)] ?? Infinity));
    }
  }
  return least;
}

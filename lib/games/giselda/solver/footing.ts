/** The places where the hero can stand, on whole cells, and how far apart they are. */

import { touches, type Box, type CellTest } from '@/lib/engine/collision';
import { CROSSING_TICKS } from '@/machines/games/giselda/hero';
import { boxAround, CELL, COLUMNS, indexOf, PIXEL, ROWS } from '../world/space';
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

const footings = new WeakMap<CellTest, Uint8Array>();

/** 1 for each place that is clear of the obstacles. */
export function footingOn(obstacles: CellTest): Uint8Array {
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

export interface Network {
  readonly size: number;
  isOpen(node: number): boolean;
  /** Where else a node leads, besides its four neighbours. */
  leaps?(node: number): readonly number[] | undefined;
}

/**
 * The ticks from the nearest source to each node. No place in the last column or row is open, so
 * a step never wraps round to another row or room.
 */
export function spread(network: Network, sources: readonly number[]): Float64Array {
  const ticks = new Float64Array(network.size).fill(Infinity);
  // A bucket for each whole tick. No move costs less, so a bucket's nodes are all settled.
  const buckets: (number[] | undefined)[] = [];
  const reach = (node: number, cost: number): void => {
    if (cost >= (ticks[node] ?? 0) || !network.isOpen(node)) return;
    ticks[node] = cost;
    (buckets[Math.floor(cost)] ??= []).push(node);
  };
  for (const source of sources) reach(source, 0);
  for (const bucket of buckets) {
    for (const node of bucket ?? []) {
      const cost = ticks[node] ?? 0;
      reach(node - 1, cost + STRIDE.x);
      reach(node + 1, cost + STRIDE.x);
      reach(node - COLUMNS, cost + STRIDE.y);
      reach(node + COLUMNS, cost + STRIDE.y);
      network.leaps?.(node)?.forEach((far) => reach(far, cost + CROSSING_TICKS));
    }
  }
  return ticks;
}

/** Reads a room's ticks for a box that may be between places. */
export function ticksFrom(ticks: Float64Array, { x, y }: Box, base = 0): number {
  let least = Infinity;
  for (const column of [Math.floor(x / CELL), Math.ceil(x / CELL)]) {
    for (const row of [Math.floor(y / CELL), Math.ceil(y / CELL)]) {
      const walk = Math.abs(x / CELL - column) * STRIDE.x + Math.abs(y / CELL - row) * STRIDE.y;
      least = Math.min(least, walk + (ticks[base + indexOf(column, row)] ?? Infinity));
    }
  }
  return least;
}

/** The places on the grid that a box can get to on foot. */

import { touches, type Box, type CellTest } from '@/lib/engine/collision';
import { ahead, CELL, DIRECTIONS } from '../level/space';

const keyOf = ({ x, y }: Box): string => `${x} ${y}`;

/** The box in line with the grid that is nearest to one. */
export const onGrid = ({ x, y, width, height }: Box): Box => ({
  x: Math.round(x / CELL) * CELL,
  y: Math.round(y / CELL) * CELL,
  width,
  height,
});

export class Walkable {
  private readonly byKey = new Map<string, Box>();

  constructor(obstacles: CellTest, start: Box) {
    const first = onGrid(start);
    this.byKey.set(keyOf(first), first);
    for (const from of this.byKey.values()) {
      for (const direction of DIRECTIONS) {
        const to = ahead(from, direction, CELL);
        if (!this.has(to) && !touches(obstacles, to)) this.byKey.set(keyOf(to), to);
      }
    }
  }

  /** `box` must be in line with the grid. */
  has(box: Box): boolean {
    return this.byKey.has(keyOf(box));
  }
}

/** The coarse grid that rooms are drawn on: 16 by 16 tiles of the hero's size, outer wall included. */

import type { Box } from '@/lib/engine/collision';
import { HERO } from '../tuning';
import { CELL, directionOf, WAYS, type Direction, type Vector } from '../level/space';

export const TILES = 16;
export const [TILE_COLUMNS, TILE_ROWS] = HERO.size;
/** The tiles are two rows short of an area, so they start one row down. */
export const FIRST_ROW = 1;

export type Tile = Vector;

export const beside = ({ x, y }: Tile, way: Direction, steps = 1): Tile => ({
  x: x + steps * WAYS[way].x,
  y: y + steps * WAYS[way].y,
});

/** Whether a tile is within the outer wall. */
export const isInside = ({ x, y }: Tile): boolean =>
  x > 0 && y > 0 && x < TILES - 1 && y < TILES - 1;

export const boxOf = ({ x, y }: Tile): Box => ({
  x: x * TILE_COLUMNS * CELL,
  y: (FIRST_ROW + y * TILE_ROWS) * CELL,
  width: TILE_COLUMNS * CELL,
  height: TILE_ROWS * CELL,
});

/** The tile that holds a box's centre. */
export const tileOf = ({ x, y, width, height }: Box): Tile => ({
  x: Math.floor((x + width / 2) / CELL / TILE_COLUMNS),
  y: Math.floor(((y + height / 2) / CELL - FIRST_ROW) / TILE_ROWS),
});

/** The two tiles of the outer wall that make a side's doorway. */
export function doorTiles(side: Direction): Tile[] {
  const { axis, [axis]: sign } = WAYS[side];
  const edge = sign < 0 ? 0 : TILES - 1;
  return [7, 8].map((along) => (axis === 'x' ? { x: edge, y: along } : { x: along, y: edge }));
}

/** How a drawing lies in its area. */
export class Placing {
  /** `heading` is the way that the hero walks in. */
  constructor(
    private readonly heading: Direction,
    private readonly isFlipped: boolean,
  ) {}

  tile({ x, y }: Tile): Tile {
    const middle = (TILES - 1) / 2;
    const turned = this.turn({ x: x - middle, y: y - middle });
    return { x: turned.x + middle, y: turned.y + middle };
  }

  direction(way: Direction): Direction {
    return directionOf(this.turn(WAYS[way]));
  }

  /** A mirror's slant turns with the room. */
  symbol(symbol: string): string {
    if (symbol !== '/' && symbol !== '\\') return symbol;
    const { x, y } = this.turn({ x: 1, y: symbol === '/' ? -1 : 1 });
    return x * y < 0 ? '/' : '\\';
  }

  private turn({ x, y }: Vector): Vector {
    const ahead = WAYS[this.heading];
    const across = this.isFlipped ? -x : x;
    return { x: -across * ahead.y - y * ahead.x, y: across * ahead.x - y * ahead.y };
  }
}

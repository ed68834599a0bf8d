/** The grid, its units and its four directions. */

import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { DOWN, LEFT, RIGHT, UP, type Input } from '@/lib/engine/input';

export const COLUMNS = 80;
export const ROWS = 50;
/** World units to the side of a cell. */
export const CELL = 70;
/** World units to a pixel. A character is 10 pixels by 14, so equal speeds differ in units. */
export const PIXEL = { x: 7, y: 5 } as const;

export interface Vector {
  readonly x: number;
  readonly y: number;
}

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** In cells. */
export type Size = readonly [columns: number, rows: number];

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

interface Way extends Vector {
  readonly axis: 'x' | 'y';
  readonly button: Input;
  readonly opposite: Direction;
}

export const WAYS: Readonly<Record<Direction, Way>> = {
  left: { x: -1, y: 0, axis: 'x', button: LEFT, opposite: 'right' },
  right: { x: 1, y: 0, axis: 'x', button: RIGHT, opposite: 'left' },
  up: { x: 0, y: -1, axis: 'y', button: UP, opposite: 'down' },
  down: { x: 0, y: 1, axis: 'y', button: DOWN, opposite: 'up' },
};

export const indexOf = (column: number, row: number): number => row * COLUMNS + column;

/** A box of whole cells round a centre cell. */
export function boxAround({ column, row }: Cell, [columns, rows]: Size): Box {
  return {
    x: (column - (columns >> 1)) * CELL,
    y: (row - (rows >> 1)) * CELL,
    width: columns * CELL,
    height: rows * CELL,
  };
}

/** A box of another size with the same centre. */
export function centredOn(box: Box, size: Size): Box {
  const width = size[0] * CELL;
  const height = size[1] * CELL;
  return { x: centreX(box) - (width >> 1), y: centreY(box) - (height >> 1), width, height };
}

export function shifted({ x, y, width, height }: Box, dx: number, dy: number): Box {
  return { x: x + dx, y: y + dy, width, height };
}

export function ahead(box: Box, direction: Direction, distance: number): Box {
  return shifted(box, WAYS[direction].x * distance, WAYS[direction].y * distance);
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** From one centre to another, in pixels. */
export function offset(from: Box, to: Box): Vector {
  return {
    x: (centreX(to) - centreX(from)) / PIXEL.x,
    y: (centreY(to) - centreY(from)) / PIXEL.y,
  };
}

export function directionOf({ x, y }: Vector): Direction {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

export const lengthOf = ({ x, y }: Vector): number => Math.sqrt(x * x + y * y);

/** A tick's movement in units, along a bearing in pixels at `speed` pixels a tick. */
export function velocity(bearing: Vector, speed: number): Vector {
  const length = lengthOf(bearing);
  if (length === 0) return velocity(WAYS.down, speed);
  return {
    x: Math.round((bearing.x * speed * PIXEL.x) / length),
    y: Math.round((bearing.y * speed * PIXEL.y) / length),
  };
}

/** A bearing that is turned toward another, by `share` hundredths of its length. */
export function bent(bearing: Vector, toward: Vector, share: number): Vector {
  const [keep, pull] = [100 / (lengthOf(bearing) || 1), share / (lengthOf(toward) || 1)];
  return {
    x: Math.round(bearing.x * keep + toward.x * pull),
    y: Math.round(bearing.y * keep + toward.y * pull),
  };
}

/** Sixteen bearings, clockwise from the right. */
export const COMPASS: readonly Vector[] = [
  [12, 0],
  [12, 5],
  [9, 9],
  [5, 12],
  [0, 12],
  [-5, 12],
  [-9, 9],
  [-12, 5],
  [-12, 0],
  [-12, -5],
  [-9, -9],
  [-5, -12],
  [0, -12],
  [5, -12],
  [9, -9],
  [12, -5],
].map(([x = 0, y = 0]) => ({ x, y }));

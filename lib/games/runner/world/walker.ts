import { is } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { approach } from '@/lib/engine/numbers';
import { canGo, footingAt, type Cell, type Terrain, type Way } from './grid';
import { CELL, FALL_SPEED } from '../tuning';
import type { Hole, RunnerWorld, Walker } from '.';

export function boxOf({ column, row }: Cell): Box {
  return { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
}

/** The cell that holds most of a body. */
export function cellOf({ x, y }: Box): Cell {
  return { column: Math.round(x / CELL), row: Math.round(y / CELL) };
}

export const isCentred = ({ x, y }: Box): boolean => x % CELL === 0 && y % CELL === 0;

export function placeIn(body: Box, cell: Cell): void {
  Object.assign(body, boxOf(cell));
}

export function holeAt({ holes }: RunnerWorld, column: number, row: number): Hole | undefined {
  return holes.find((hole) => hole.column === column && hole.row === row);
}

const fills = (body: Walker, hole: Hole): boolean =>
  body.x === hole.x && body.y === hole.y && is(body, 'held');

/** The terrain for one body. A hole is air, unless another body is held in it or it is lifting. */
export function terrainFor(body: Walker, world: RunnerWorld): Terrain {
  const { grid, holes } = world;
  if (holes.length === 0) return grid;
  return {
    at(column, row) {
      const hole = holeAt(world, column, row);
      if (!hole) return grid.at(column, row);
      const lifting = grid.level.variant === 'house' && is(hole, 'filling');
      const isOtherIn = (each: Walker): boolean => each !== body && fills(each, hole);
      const full = isOtherIn(world.player) || world.enemies.some(isOtherIn);
      return lifting || full ? 'solid' : 'air';
    },
  };
}

/** What holds a body up. Between two rows, only a ladder does. */
export function footingOf(body: Box, terrain: Terrain): ReturnType<typeof footingAt> {
  const cell = cellOf(body);
  if (body.y % CELL === 0) return footingAt(terrain, cell);
  return terrain.at(cell.column, Math.ceil(body.y / CELL)) === 'ladder' ? 'ladder' : null;
}

/** Moves toward a place along one axis, and returns whether the body had any way to go. */
export function glide(body: Walker, axis: 'x' | 'y', to: number, speed: number): boolean {
  const from = axis === 'x' ? body.x : body.y;
  const now = approach(from, to, speed);
  if (axis === 'x') body.x = now;
  else body.y = now;
  body.travelled += Math.abs(now - from);
  return now !== from;
}

/**
 * Takes one tick's step, and returns whether there was one to take. A body that is out of line with
 * the way it wants slides into line first, and it pauses at no cell's centre but never skips one.
 */
export function walk(body: Walker, terrain: Terrain, way: Way, speed: number): boolean {
  const cell = cellOf(body);
  // Not from `boxOf`: after other games have run, V8 can spend half of a tick reshaping that box.
  const homeX = cell.column * CELL;
  const homeY = cell.row * CELL;
  const past = (body.x - homeX) * way.dx + (body.y - homeY) * way.dy;
  if (past >= 0 && !canGo(terrain, cell, way)) return false;
  const reach = past < 0 ? 0 : CELL;
  if (way.dx === 0) {
    return glide(body, 'x', homeX, speed) || glide(body, 'y', homeY + way.dy * reach, speed);
  }
  body.facing = way.dx;
  return glide(body, 'y', homeY, speed) || glide(body, 'x', homeX + way.dx * reach, speed);
}

/** Falls for a tick, sliding over the drop first. There is no steering. */
export function fall(body: Walker): void {
  if (glide(body, 'x', cellOf(body).column * CELL, FALL_SPEED)) return;
  glide(body, 'y', (Math.floor(body.y / CELL) + 1) * CELL, FALL_SPEED);
}

/** Whether a body is all the way into a hole. */
export function isInHole(body: Walker, world: RunnerWorld): boolean {
  return isCentred(body) && holeAt(world, body.x / CELL, body.y / CELL) !== undefined;
}

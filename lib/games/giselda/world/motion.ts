import { slide, sweep, touches, type Box, type CellTest } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import {
  ahead,
  CELL,
  offset,
  PIXEL,
  velocity,
  WAYS,
  type Direction,
  type Vector,
} from '../level/space';

/** Moves a box along a bearing, and returns whether anything stopped it. */
export function travel(obstacles: CellTest, box: Box, bearing: Vector, speed: number): boolean {
  const { x, y } = velocity(bearing, speed);
  const stoppedAcross = slide(obstacles, box, 'x', x);
  return slide(obstacles, box, 'y', y) || stoppedAcross;
}

/** Moves a box toward another, through anything. */
export function flyToward(box: Box, goal: Box, speed: number): void {
  const { x, y } = velocity(offset(box, goal), speed);
  box.x += x;
  box.y += y;
}

/**
 * Moves a box that is blocked ahead sideways, toward the nearest opening within reach, and says
 * whether there is one. It stops in line with the grid, so it finds a gap of just its own size.
 */
export function roundCorner(
  obstacles: CellTest,
  box: Box,
  direction: Direction,
  speed: number,
  reach: Vector,
): boolean {
  const side = WAYS[direction].axis === 'x' ? 'y' : 'x';
  const probe = ahead(box, direction, 1);
  const from = box[side];
  const farthest = reach[side];
  const line = Math.round(from / CELL) * CELL - from;
  let nearest = Infinity;
  for (let gap = line - farthest; gap <= farthest; gap += CELL) {
    if (side === 'x') probe.x = from + gap;
    else probe.y = from + gap;
    if (Math.abs(gap) >= Math.abs(nearest) || touches(obstacles, probe)) continue;
    if (sweep(obstacles, box, side, gap) === gap) nearest = gap;
  }
  if (nearest === Infinity) return false;
  const stride = Math.round(speed * PIXEL[side]);
  box[side] += clamp(nearest, -stride, stride);
  return true;
}

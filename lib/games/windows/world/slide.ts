import type { Box } from '@/lib/engine/collision';
import type { Axis, WindowsWorld } from '.';
import { solidAt, type Solid } from '../format/layout';
import { bodiesOf } from './terrain';

/** A copy of just the box, so that the loops below read one shape of object whatever moves. */
const plainBox = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

/** How far a box can go before it meets another. Negative if the other is not in its way. */
function gapTo(box: Box, other: Box, axis: Axis, way: number): number {
  if (axis === 'x') {
    if (other.y >= box.y + box.height || box.y >= other.y + other.height) return -1;
    return way > 0 ? other.x - box.x - box.width : box.x - other.x - other.width;
  }
  if (other.x >= box.x + box.width || box.x >= other.x + other.width) return -1;
  return way > 0 ? other.y - box.y - box.height : box.y - other.y - other.height;
}

/** The nearest solid that is less than `distance` ahead of a box. Sticky wins a tie. */
function firstSolid(
  solids: readonly Solid[],
  box: Box,
  axis: Axis,
  distance: number,
): Solid | null {
  let room = Math.abs(distance);
  let stop: Solid | null = null;
  for (const solid of solids) {
    const gap = gapTo(box, solid, axis, distance);
    if (gap >= 0 && (gap < room || (gap === room && stop !== null && solid.surface === 'sticky'))) {
      room = gap;
      stop = solid;
    }
  }
  return stop;
}

function moveUpTo(stop: Solid | null, body: Box, axis: Axis, distance: number): void {
  const room = stop ? gapTo(plainBox(body), stop, axis, distance) : Math.abs(distance);
  if (axis === 'x') body.x += distance > 0 ? room : -room;
  else body.y += distance > 0 ? room : -room;
}

/**
 * Moves a box along one axis until a solid stops it, and returns which did. Every solid in its lane
 * is tested against the whole move, so no speed carries it through one.
 */
export function slideAmong(
  solids: readonly Solid[],
  body: Box,
  axis: Axis,
  distance: number,
): Solid | null {
  if (distance === 0) return null;
  const stop = firstSolid(solids, plainBox(body), axis, distance);
  moveUpTo(stop, body, axis, distance);
  return stop;
}

/**
 * Slides a body among the terrain and the other bodies, which are dull and lose a tie. To try a move
 * out, give a `probe` to move in the body's place.
 */
export function slideBody(
  world: WindowsWorld,
  body: Box,
  axis: Axis,
  distance: number,
  probe = body,
): Solid | null {
  if (distance === 0) return null;
  const box = plainBox(probe);
  let stop = firstSolid(world.terrain, box, axis, distance);
  let room = stop ? gapTo(box, stop, axis, distance) : Math.abs(distance);
  for (const other of bodiesOf(world)) {
    const gap = other === body ? -1 : gapTo(box, other, axis, distance);
    if (gap < 0 || gap >= room) continue;
    room = gap;
    stop = solidAt(other, 'dull', 'level');
  }
  moveUpTo(stop, probe, axis, distance);
  return stop;
}

/** Whether a box has a solid right beside it, one way along an axis. */
export const isAgainst = (solids: readonly Solid[], box: Box, axis: Axis, way: number): boolean =>
  firstSolid(solids, plainBox(box), axis, way) !== null;

/** Whether a body has the terrain or another body right beside it. */
export function isBlocked(world: WindowsWorld, body: Box, axis: Axis, way: number): boolean {
  if (way === 0) return false;
  const box = plainBox(body);
  const isBeside = (other: Box): boolean => other !== body && gapTo(box, other, axis, way) === 0;
  return world.terrain.some(isBeside) || isBeside(world.player) || world.crates.some(isBeside);
}

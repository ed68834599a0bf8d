import type { Box } from '@/lib/engine/collision';
import type { Axis, WindowsWorld } from '.';
import { solidAt, type Solid } from './layout';

/** A copy of just the box, so that the loops below read one shape of object whatever moves. */
const plainBox = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

/** How far a box can go before it meets another. Negative if the other is not in its way. */
function gapTo(box: Box, other: Box, axis: Axis, way: number): number {
  const right = other.x - box.x - box.width;
  const left = box.x - other.x - other.width;
  const below = other.y - box.y - box.height;
  const above = box.y - other.y - other.height;
  if (axis === 'x') return below >= 0 || above >= 0 ? -1 : way > 0 ? right : left;
  return right >= 0 || left >= 0 ? -1 : way > 0 ? below : above;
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

/** The same among the terrain and every body but `self`. A body is dull, and loses a tie. */
function firstObstacle(
  world: WindowsWorld,
  self: Box,
  box: Box,
  axis: Axis,
  distance: number,
): Solid | null {
  const { terrain, player, crates } = world;
  let stop = firstSolid(terrain, box, axis, distance);
  let room = stop ? gapTo(box, stop, axis, distance) : Math.abs(distance);
  function consider(other: Box): void {
    const gap = other === self ? -1 : gapTo(box, other, axis, distance);
    if (gap < 0 || gap >= room) return;
    room = gap;
    stop = solidAt(other, 'dull', 'level');
  }
  consider(player);
  for (const crate of crates) consider(crate);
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

/** Slides a body among the terrain and the other bodies. To try a move out, give a `probe` to move instead. */
export function slideBody(
  world: WindowsWorld,
  body: Box,
  axis: Axis,
  distance: number,
  probe = body,
): Solid | null {
  if (distance === 0) return null;
  const stop = firstObstacle(world, body, plainBox(probe), axis, distance);
  moveUpTo(stop, probe, axis, distance);
  return stop;
}

/** Whether a box has a solid right beside it, one way along an axis. */
export const isAgainst = (solids: readonly Solid[], box: Box, axis: Axis, way: number): boolean =>
  firstSolid(solids, plainBox(box), axis, way) !== null;

/** Whether a body has the terrain or another body right beside it. */
export const isBlocked = (world: WindowsWorld, body: Box, axis: Axis, way: number): boolean =>
  firstObstacle(world, body, plainBox(body), axis, way) !== null;

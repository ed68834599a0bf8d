/** When the window moves or is resized, some solids move through the level and take bodies along. */

import { bottom, centreX, type Box } from '@/lib/engine/collision';
import type { Axis, WindowsWorld } from '.';
import { collide, solidAt, type Solid } from '../format/layout';
import { slideAmong } from './slide';
import { bodiesOf, restsOn } from './terrain';

/** The solids of one anchor go a distance along an axis, and the terrain becomes `terrain`. */
export interface Movement {
  readonly anchor: Solid['anchor'];
  readonly axis: Axis;
  readonly distance: number;
  readonly terrain: readonly Solid[];
}

/** Whether a body stands on the moving solids, or on a body that does. The floor under its middle counts. */
function rides(world: WindowsWorld, body: Box, movement: Movement): boolean {
  const feet = bottom(body);
  const floors = world.terrain.filter((solid) => solid.y === feet && restsOn(body, solid));
  const middle = centreX(body);
  const floor = floors.find(({ x, width }) => x <= middle && middle < x + width) ?? floors[0];
  // A change of width does not move the floor.
  if (floor)
    return floor.anchor === movement.anchor && !(floor.anchor === 'edge' && movement.axis === 'x');
  return bodiesOf(world).some((under) => restsOn(body, under) && rides(world, under, movement));
}

const placeAlong = (box: Box, axis: Axis): number => (axis === 'x' ? box.x : box.y);
const endAlong = (box: Box, axis: Axis): number => (axis === 'x' ? box.x + box.width : bottom(box));

/** Moves a box on until it is clear of some solids, and says whether `distance` was enough. */
function pushClear(
  box: Solid & Box,
  solids: readonly Solid[],
  { axis, distance }: Movement,
): boolean {
  let depth = 0;
  for (const solid of solids) {
    if (!collide(box, solid)) continue;
    const through =
      distance > 0
        ? endAlong(solid, axis) - placeAlong(box, axis)
        : endAlong(box, axis) - placeAlong(solid, axis);
    depth = Math.max(depth, through);
  }
  if (depth === 0) return true;
  box[axis] += Math.sign(distance) * depth;
  return depth <= Math.abs(distance) && !solids.some((solid) => collide(box, solid));
}

/** Carries out a movement and returns true, unless it would crush a body. Then nothing changes. */
export function tryMovement(world: WindowsWorld, movement: Movement): boolean {
  const { axis, distance, terrain } = movement;
  const moves = bodiesOf(world)
    .sort((a, b) => (placeAlong(a, axis) - placeAlong(b, axis)) * distance)
    .map((body) => ({ body, to: solidAt(body, 'dull', 'level') }));

  // From the back, so that each body pushes the next.
  const placed = [...terrain];
  for (const { to } of moves) {
    if (!pushClear(to, placed, movement)) return false;
    placed.push(to);
  }
  // From the front, so that riders go as far as their floor did, where nothing is in the way.
  for (const { body, to } of moves.toReversed()) {
    if (!rides(world, body, movement)) continue;
    const others = placed.filter((other) => other !== to);
    slideAmong(others, to, axis, placeAlong(body, axis) + distance - placeAlong(to, axis));
  }
  for (const { body, to } of moves) {
    body.x = to.x;
    body.y = to.y;
  }
  world.terrain = terrain;
  return true;
}

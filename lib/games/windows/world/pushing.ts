/** When the window moves or is resized, some solids move through the level and take bodies along. */

import { centreX, overlaps, type Box } from '@/lib/engine/collision';
import type { Axis, WindowsWorld } from '.';
import { solidAt, type Solid } from './layout';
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
  const floors = world.terrain.filter((solid) => restsOn(body, solid));
  const middle = centreX(body);
  const floor = floors.find(({ x, width }) => x <= middle && middle < x + width) ?? floors[0];
  // A change of width does not move the floor.
  if (floor)
    return floor.anchor === movement.anchor && !(floor.anchor === 'edge' && movement.axis === 'x');
  return bodiesOf(world).some((under) => restsOn(body, under) && rides(world, under, movement));
}

/** Moves a box on until it is clear of some solids, and says whether `distance` was enough. */
function pushClear(box: Box, solids: readonly Box[], { axis, distance }: Movement): boolean {
  const size = axis === 'x' ? 'width' : 'height';
  let depth = 0;
  for (const solid of solids) {
    if (!overlaps(box, solid)) continue;
    const through =
      distance > 0 ? solid[axis] + solid[size] - box[axis] : box[axis] + box[size] - solid[axis];
    depth = Math.max(depth, through);
  }
  if (depth === 0) return true;
  box[axis] += Math.sign(distance) * depth;
  return depth <= Math.abs(distance) && !solids.some((solid) => overlaps(box, solid));
}

/** Carries out a movement and returns true, unless it would crush a body. Then nothing changes. */
export function tryMovement(world: WindowsWorld, movement: Movement): boolean {
  const { axis, distance, terrain } = movement;
  const moves = bodiesOf(world)
    .sort((a, b) => (a[axis] - b[axis]) * distance)
    .map((body) => ({ body, to: { ...solidAt(body, 'dull', 'level') } }));

  // From the back, so that each body pushes the next.
  const placed: Box[] = [...terrain];
  for (const { to } of moves) {
    if (!pushClear(to, placed, movement)) return false;
    placed.push(to);
  }
  // From the front, so that riders go as far as their floor did, where nothing is in the way.
  for (const { body, to } of moves.toReversed()) {
    if (!rides(world, body, movement)) continue;
    const others = moves.map((move) => move.to).filter((other) => other !== to);
    slideAmong(terrain.concat(others), to, axis, body[axis] + distance - to[axis]);
  }
  for (const { body, to } of moves) body[axis] = to[axis];
  world.terrain = terrain;
  return true;
}

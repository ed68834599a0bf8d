import { is, send } from '@/lib/engine/behaviour';
import { bottom, sweep } from '@/lib/engine/collision';
import { horizontal } from '@/lib/engine/input';
import { rider } from '../entities/rider';
import { WALL_JUMP } from '../tuning';
import type { PizzaWorld, Rider } from '../world';
import type { Terrain } from '../world/terrain';

const isWithin = (body: Rider, { grips }: Terrain, distance: number): boolean =>
  sweep(grips, body, 'x', distance) !== distance;

/** The side that has a wall to jump off, or 0. */
function wallSideOf(body: Rider, terrain: Terrain): number {
  if (!terrain.canWallJump || rider.is(body, 'grounded') || rider.is(body, 'kicking')) return 0;
  const { floorMargin, reach } = WALL_JUMP;
  if (body.vy >= 0 && sweep(terrain.floors, body, 'y', floorMargin) < floorMargin) return 0;
  return [body.facing, -body.facing].find((side) => isWithin(body, terrain, side * reach)) ?? 0;
}

/** Tells the rider's chart whether a wall is in reach, and whether the rider presses against it. */
export function feelForWalls(world: PizzaWorld): void {
  const { rider: body, terrain } = world;
  const side = wallSideOf(body, terrain);
  if (side !== 0) {
    body.wallSide = side;
    rider.send(body, 'reachedWall', world);
  } else if (rider.is(body, 'atWall')) rider.send(body, 'leftWall', world);

  const isPressing = side !== 0 && horizontal(world.held) === side && isWithin(body, terrain, side);
  if (isPressing !== rider.is(body, 'sliding')) {
    rider.send(body, isPressing ? 'gripped' : 'letGo', world);
  }
}

/** How much of a sideways move the drifts and shutters allow. A dash goes through a drift. */
export function pastBarriers(world: PizzaWorld, distance: number): number {
  const { rider: body, terrain } = world;
  if (!terrain.hasBarriers) return distance;
  let allowed = Math.abs(distance);
  for (const thing of world.things) {
    if (thing.y >= bottom(body) || body.y >= bottom(thing) || !is(thing, 'barrier')) continue;
    const gap = distance > 0 ? thing.x - body.x - body.width : body.x - thing.x - thing.width;
    if (gap < 0 || gap >= allowed) continue;
    if (!(rider.is(body, 'dashing') && send(thing, 'rammed', world))) allowed = gap;
  }
  return distance < 0 ? 0 - allowed : allowed;
}

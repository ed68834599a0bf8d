import { is, send } from '@/lib/engine/behaviour';
import { bottom, sweep } from '@/lib/engine/collision';
import { horizontal } from '@/lib/engine/input';
import { harmRider, rider } from '../entities/rider';
import { WALL_JUMP } from '../tuning';
import type { PizzaWorld, Rider } from '../world';
import type { Terrain } from '../world/terrain';

const isWithin = (body: Rider, { grips }: Terrain, distance: number): boolean =>
  sweep(grips, body, 'x', distance) !== distance;

/** Whether a floor is so near, or so lately left, that a jump should be from that. */
function hasFloor(body: Rider, { floors }: Terrain): boolean {
  if (rider.is(body, 'coyote') || rider.is(body, 'overshooting')) return true;
  const { floorMargin } = WALL_JUMP;
  return body.vy >= 0 && sweep(floors, body, 'y', floorMargin) < floorMargin;
}

/** Tells the rider's chart whether a wall is in reach, and whether the rider presses against it. */
export function feelForWalls(world: PizzaWorld): void {
  const { rider: body, terrain } = world;
  const mayKick = terrain.canWallJump && !rider.is(body, 'kicking') && !hasFloor(body, terrain);
  const sides = mayKick ? [body.facing, -body.facing] : [];
  const side = sides.find((each) => isWithin(body, terrain, each * WALL_JUMP.reach)) ?? 0;
  if (side !== 0) {
    body.wallSide = side;
    rider.send(body, 'reachedWall', world);
  } else if (!rider.is(body, 'noWall')) rider.send(body, mayKick ? 'leftWall' : 'lostWall', world);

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
    const gap = distance > 0 ? thing.x - body.x - body.width : body.x - thing.x - thing.width;
    if (gap < 0 || gap >= allowed) continue;
    if (thing.y >= bottom(body) || body.y >= bottom(thing) || !is(thing, 'barrier')) continue;
    if (rider.is(body, 'dashing') && send(thing, 'rammed', world)) continue;
    allowed = gap;
    // On an expert map, being too late for a shutter is a slip like any other.
    if (terrain.map.expert && is(thing, 'shut')) harmRider(world);
  }
  return distance < 0 ? 0 - allowed : allowed;
}

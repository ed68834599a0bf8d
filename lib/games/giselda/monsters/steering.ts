/** Movement and sight, shared by the monsters. */

import { centreX, centreY, overlaps, sweep, type CellTest } from '@/lib/engine/collision';
import { BESTIARY } from '../level/bestiary';
import { roundCorner, travel } from '../world/motion';
import { CELL, centredOn, directionOf, offset, shifted, WAYS, type Vector } from '../level/space';
import type { GiseldaWorld, Monster } from '../world';

/** A monster avoids only the first this many, so that a tick's work stays linear. */
const MOST_AVOIDED = 12;
const CORNER_REACH = { x: 6 * CELL, y: 4 * CELL };

export const obstaclesOf = ({ kind }: Monster, { ground }: GiseldaWorld): CellTest =>
  BESTIARY[kind].flies ? ground.flier : ground.walker;

/** Moves a monster, and returns whether it bumped into the area. */
export function rush(
  monster: Monster,
  world: GiseldaWorld,
  bearing: Vector,
  speed: number,
): boolean {
  return travel(obstaclesOf(monster, world), monster, bearing, speed);
}

/** Like `rush`, but it does not walk into another monster either. */
export function walk(
  monster: Monster,
  world: GiseldaWorld,
  bearing: Vector,
  speed: number,
): boolean {
  const before = shifted(monster, 0, 0);
  const bumped = rush(monster, world, bearing, speed);
  for (const other of world.monsters.slice(0, MOST_AVOIDED)) {
    if (other === monster || !overlaps(other, monster) || overlaps(other, before)) continue;
    monster.x = before.x;
    monster.y = before.y;
    return true;
  }
  return bumped;
}

/** Walks toward the hero, and round small obstacles. */
export function chase(monster: Monster, world: GiseldaWorld, speed: number): void {
  const { x, y } = monster;
  const bearing = offset(monster, world.hero);
  monster.facing = directionOf(bearing);
  const { axis } = WAYS[monster.facing];
  const obstacles = obstaclesOf(monster, world);
  const isBlocked = sweep(obstacles, monster, axis, Math.sign(bearing[axis])) === 0;
  if (isBlocked) roundCorner(obstacles, monster, monster.facing, speed, CORNER_REACH);
  if (monster.x === x && monster.y === y) walk(monster, world, bearing, speed);
}

/** Whether the hero is in the same row or column, with nothing in `between` to hide him. */
export function seesHero(monster: Monster, { hero }: GiseldaWorld, between: CellTest): boolean {
  const dx = centreX(hero) - centreX(monster);
  const dy = centreY(hero) - centreY(monster);
  const isInRow = Math.abs(dy) < 2 * CELL;
  if (!isInRow && Math.abs(dx) >= 3 * CELL) return false;
  const distance = isInRow ? dx : dy;
  return sweep(between, centredOn(monster, [1, 1]), isInRow ? 'x' : 'y', distance) === distance;
}

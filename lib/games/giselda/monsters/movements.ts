/** What a monster does on each tick of a state. */

import { is, send, ticksInState } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import type { MonsterEvent } from '@/machines/games/giselda/monster';
import { LEAP_TICKS } from '@/machines/games/giselda/ogre';
import { travel } from '../world/motion';
import { centredOn, directionOf, lengthOf, offset, WAYS } from '../level/space';
import { BOMB_SIZE, RECOIL_TICKS } from '../tuning';
import type { GiseldaWorld, Monster } from '../world';
import { chase, rush, seesHero, walk } from './steering';

/** Moves a monster for one tick, and returns the event to send to its chart, if any. */
export type Movement = (monster: Monster, world: GiseldaWorld) => MonsterEvent | false | undefined;

export const marches =
  (speed: number): Movement =>
  (monster, world) =>
    walk(monster, world, WAYS[monster.facing], speed) && 'bumped';
export const charges =
  (speed: number): Movement =>
  (monster, world) =>
    rush(monster, world, WAYS[monster.facing], speed) && 'bumped';
export const darts =
  (speed: number, move = rush): Movement =>
  (monster, world) =>
    move(monster, world, monster.bearing, speed) && 'bumped';
/** Slides along a wall at its side, and bumps only into one straight ahead. */
export const rams =
  (speed: number): Movement =>
  (monster, world) => {
    const { axis } = WAYS[monster.facing];
    const before = monster[axis];
    rush(monster, world, monster.bearing, speed);
    return monster[axis] === before && 'bumped';
  };
/** Stops `range` pixels short of the hero. */
export const chases =
  (speed: number, range = 0): Movement =>
  (monster, world) => {
    if (lengthOf(offset(monster, world.hero)) >= range) chase(monster, world, speed);
    return false;
  };
export const watches =
  (hiddenBy: 'walker' | 'weapon', otherwise?: Movement): Movement =>
  (monster, world) =>
    seesHero(monster, world, world.ground[hiddenBy]) ? 'sawHero' : otherwise?.(monster, world);

export const recoils =
  (speed: number): Movement =>
  (monster, world) => {
    if (ticksInState(monster, world.tick) <= RECOIL_TICKS)
      rush(monster, world, WAYS[monster.recoil], speed);
    return false;
  };

export const creepsHome =
  (speed: number): Movement =>
  (monster, world) => {
    const way = offset(monster, monster.home);
    const left = lengthOf(way);
    return left === 0 ? 'cameHome' : rush(monster, world, way, Math.min(speed, left)) && 'bumped';
  };

/** Lands where the hero was when the leap began. */
export const leaps: Movement = (monster, world) =>
  void rush(monster, world, monster.bearing, lengthOf(monster.bearing) / LEAP_TICKS);

/** Circles the hero, and backs away while he is nearer than `range` pixels. */
export const circles =
  (speed: number, range: number): Movement =>
  (monster, world) => {
    const way = offset(monster, world.hero);
    const closing = lengthOf(way) < range ? -1 : 1;
    rush(monster, world, { x: closing * way.x - way.y, y: closing * way.y + way.x }, speed);
    return false;
  };

/** Moves into the hero's row or column, and to `range` pixels from him along it. */
export const linesUp =
  (speed: number, range: number, move = rush): Movement =>
  (monster, world) => {
    const way = offset(monster, world.hero);
    monster.facing = directionOf(way);
    const { x, y } = WAYS[monster.facing];
    const gap = { x: way.x - x * range, y: way.y - y * range };
    if (lengthOf(gap) >= speed) move(monster, world, gap, speed);
    return false;
  };

/** In pixels a tick. The hero can walk away from the draught, and a bomb cannot. */
const DRAUGHT = { hero: 1.2, bomb: 4 };

/** Draws the hero and his bombs toward the monster, which swallows any bomb that reaches it. */
export const inhales: Movement = (monster, world) => {
  const { hero, bombs, ground } = world;
  if (!is(hero, 'grappling')) travel(ground.walker, hero, offset(hero, monster), DRAUGHT.hero);
  for (const bomb of bombs.filter((each) => is(each, 'fizzing'))) {
    travel(ground.weapon, bomb, offset(bomb, monster), DRAUGHT.bomb);
    if (overlaps(bomb, monster))
      send(Object.assign(bomb, centredOn(monster, BOMB_SIZE)), 'swallowed', world);
  }
  return false;
};

/** What a monster does on each tick of a state. */

import { ticksInState } from '@/lib/engine/behaviour';
import type { MonsterEvent } from '@/machines/games/giselda/monster';
import { LEAP_TICKS } from '@/machines/games/giselda/ogre';
import { lengthOf, offset, WAYS } from '../world/space';
import { RECOIL_TICKS } from '../tuning';
import type { GiseldaWorld, Monster } from '../world';
import { chase, rush, seesHero, walk } from './senses';

/** One tick of a state. It gives what the monster noticed, if anything. */
export type Conduct = (monster: Monster, world: GiseldaWorld) => MonsterEvent | false | undefined;

export const marches =
  (pace: number): Conduct =>
  (monster, world) =>
    walk(monster, world, WAYS[monster.facing], pace) && 'bumped';
export const charges =
  (pace: number): Conduct =>
  (monster, world) =>
    rush(monster, world, WAYS[monster.facing], pace) && 'bumped';
export const darts =
  (pace: number, move = rush): Conduct =>
  (monster, world) =>
    move(monster, world, monster.bearing, pace) && 'bumped';
/** It scrapes along a wall, and crashes only into one that is in its way. */
export const rams =
  (pace: number): Conduct =>
  (monster, world) => {
    const { axis } = WAYS[monster.facing];
    const before = monster[axis];
    rush(monster, world, monster.bearing, pace);
    return monster[axis] === before && 'bumped';
  };
/** It stops `range` pixels short of the hero. */
export const chases =
  (pace: number, range = 0): Conduct =>
  (monster, world) => {
    if (lengthOf(offset(monster, world.hero)) >= range) chase(monster, world, pace);
    return false;
  };
export const watches =
  (hiddenBy: 'walker' | 'weapon', otherwise?: Conduct): Conduct =>
  (monster, world) =>
    seesHero(monster, world, world.ground[hiddenBy]) ? 'sawHero' : otherwise?.(monster, world);

export const recoils =
  (pace: number): Conduct =>
  (monster, world) => {
    if (ticksInState(monster, world.tick) <= RECOIL_TICKS)
      rush(monster, world, WAYS[monster.recoil], pace);
    return false;
  };

export const creepsHome =
  (pace: number): Conduct =>
  (monster, world) => {
    const way = offset(monster, monster.home);
    const left = lengthOf(way);
    return left === 0 ? 'cameHome' : rush(monster, world, way, Math.min(pace, left)) && 'bumped';
  };

/** It comes down where the hero was when it left the ground. */
export const leaps: Conduct = (monster, world) =>
  void rush(monster, world, monster.bearing, lengthOf(monster.bearing) / LEAP_TICKS);

/** It goes round the hero, and backs away from him while he is nearer than `range` pixels. */
export const circles =
  (pace: number, range: number): Conduct =>
  (monster, world) => {
    const way = offset(monster, world.hero);
    const closing = lengthOf(way) < range ? -1 : 1;
    rush(monster, world, { x: closing * way.x - way.y, y: closing * way.y + way.x }, pace);
    return false;
  };

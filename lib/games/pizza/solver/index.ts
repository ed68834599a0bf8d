import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { FULL_HEARTS } from '@/machines/games/pizza/rider-setup';
import { ATTACK, DASH, JUMP } from '../buttons';
import { routeFor } from './route';
import type { PizzaMap } from '../level/map';
import { rider } from '../entities/rider';
import { bossHealth, isBoss, isRoused } from '../entities/boss';
import { isBossKind } from '../level/features';
import { fightEstimate } from './fights';
import { heldBy } from '../entities/walkers';
import { TILE } from '../tuning';
import type { PizzaWorld } from '../world';

const MOVES = [RIGHT, LEFT, IDLE].flatMap((way) => [way, way | JUMP, way | ATTACK]).concat(DOWN);
const MOVES_WITH_DASH = [...MOVES, RIGHT | DASH, LEFT | DASH];

/** More than any one map takes, so that a later map is always the better place to be. */
const TICKS_A_MAP = 20_000;
const TICKS_A_HELD_PLATFORM = 600;
/** High enough that the search takes a hit only where it finds no other way. */
const TICKS_A_HEART = 2500;
/** A small penalty, so that a solution does not jump for nothing. */
const TICKS_A_JUMP = 12;
/** Offsets part of each tick's cost, so that the search tries waiting for a lift or a flame. */
const PATIENCE = 0.35;
const NEAR = 9 * TILE;
/** A platform is worth waiting for even at the far end of its track. */
const PLATFORM_NEAR = 16 * TILE;

function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 33) + text.charCodeAt(at)) | 0;
  return hash;
}

/** A rough hash of the things near the rider, so that waiting for them gives a new search key. */
function surroundings({ things, rider: body, tick }: PizzaWorld): number {
  let hash = 0;
  for (const { x, y, chartState, species, vx, vy } of things) {
    const near = species.kind === 'platform' ? PLATFORM_NEAR : NEAR;
    const far = Math.abs(x - body.x) > near || Math.abs(y - body.y) > near;
    if (species.takenForGood || (far && !isBossKind(species.kind))) continue;
    const waited = chartState.timers.length > 0 ? Math.floor((tick - chartState.since) / 12) : 0;
    const at = (x >> 11) * 131 + (y >> 11) * 17 + Math.sign(vx + vy);
    hash = (Math.imul(hash, 31) + at + waited * 7919 + hashOf(chartState.snapshot.state)) | 0;
  }
  return hash;
}

export function guideFor(course: Course<PizzaMap>): Guide<PizzaWorld> {
  const routeEstimate = routeFor(course);
  return {
    moves: ({ rider: body, terrain }) =>
      terrain.canDash && rider.is(body, 'charged') ? MOVES_WITH_DASH : MOVES,
    estimate(world) {
      const { hearts } = rider.context(world.rider);
      if (hearts === 0 || rider.is(world.rider, 'wipingOut')) return Infinity;
      const boss = world.things.find(isBoss);
      const waiting = boss && !isRoused(boss);
      const here =
        (boss ? fightEstimate(boss, world) : 0) + (!boss || waiting ? routeEstimate(world) : 0);
      const mapsLeft = course.levels.length - 1 - world.levelIndex;
      const harm = (FULL_HEARTS - hearts) * TICKS_A_HEART;
      const effort = world.rider.jumps * TICKS_A_JUMP - world.tick * PATIENCE;
      const held = world.things.filter((thing) => heldBy(thing, world)).length;
      return here + held * TICKS_A_HELD_PLATFORM + mapsLeft * TICKS_A_MAP + harm + effort;
    },
    key(world) {
      const { x, y, vx, vy, chartState } = world.rider;
      const body = [x >> 11, y >> 11, Math.round(vx / 400), Math.round(vy / 500)].join();
      const { hearts } = rider.context(world.rider);
      const state = `${chartState.snapshot.state}${hearts}${world.held & (JUMP | ATTACK)}${rider.is(world.rider, 'charged')}${world.switchesOn}`;
      const boss = world.things.find(isBoss);
      return `${world.levelIndex} ${body} ${state} ${surroundings(world)} ${boss && bossHealth(boss)}`;
    },
    // A place includes the time, so that searching a spot now does not penalise a later visit.
    place: ({ rider: { x, y }, levelIndex, tick }) =>
      `${levelIndex} ${x >> 13} ${y >> 13} ${tick >> 5}`,
  };
}

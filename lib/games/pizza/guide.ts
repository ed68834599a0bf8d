import { centreX, centreY } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { FULL_HEARTS } from '@/machines/games/pizza/rider';
import { cellIndex } from './body';
import { ATTACK, JUMP } from './buttons';
import { ticksToGoal } from './distances';
import type { PizzaMap } from './map';
import { rider } from './rider';
import { terrainOf } from './stages';
import { Ground } from './terrain';
import { isKing, kingHealth } from './things/king';
import { TILE } from './tuning';
import type { PizzaWorld, Thing } from './world';

const MOVES = [RIGHT, LEFT, IDLE].flatMap((way) => [way, way | JUMP, way | ATTACK]).concat(DOWN);

/** More than any one map takes, so that a later map is always the better place to be. */
const TICKS_A_MAP = 20_000;
const TICKS_A_WOUND = 1500;
/** High enough that the search takes a hit only where it finds no other way. */
const TICKS_A_HEART = 2500;
/** The king sets the pace of his fight, so staying alive in it is progress. */
const SURVIVAL_CREDIT = 0.6;
const NEAR = 9 * TILE;

function fightEstimate(king: Thing, world: PizzaWorld): number {
  const gap = Math.abs(centreX(king) - centreX(world.rider)) / TILE;
  const threatening = king.mind.mode.active.has('harmful');
  const approach = threatening ? 0 : gap * 5;
  return kingHealth(king) * TICKS_A_WOUND + approach - world.tick * SURVIVAL_CREDIT;
}

/** A coarse picture of what is near the rider, so that waiting for it to change counts as new. */
function surroundings({ things, rider: body, tick }: PizzaWorld): number {
  let hash = 0;
  for (const { x, y, mind, species, vx, vy } of things) {
    const far = Math.abs(x - body.x) > NEAR || Math.abs(y - body.y) > NEAR;
    if (species.takenForGood || (far && species.kind !== 'king')) continue;
    const waited = mind.timers.length > 0 ? Math.floor((tick - mind.since) / 12) : 0;
    const at = (x >> 11) * 131 + (y >> 11) * 17 + Math.sign(vx + vy);
    hash = (Math.imul(hash, 31) + at + waited * 7919 + mind.mode.state.length) | 0;
  }
  return hash;
}

export function guideFor(course: Course<PizzaMap>): Guide<PizzaWorld> {
  const fields = course.stages.map(({ level }) => {
    const terrain = terrainOf(level);
    const kings = terrain.spots.filter(({ kind }) => kind === 'king');
    return ticksToGoal(terrain, [...terrain.cellsOf(Ground.exitOn), ...kings]);
  });

  function routeEstimate({ rider: body, terrain: { map }, stage }: PizzaWorld): number {
    const row = clamp(cellIndex(centreY(body)), 0, map.height - 1);
    return fields[stage]?.[row * map.width + cellIndex(centreX(body))] ?? Infinity;
  }

  return {
    moves: MOVES,
    estimate(world) {
      const { hearts } = rider.context(world.rider);
      if (hearts === 0) return Infinity;
      const king = world.things.find(isKing);
      const waiting = king?.mind.mode.state === 'waiting';
      const here =
        (king ? fightEstimate(king, world) : 0) + (!king || waiting ? routeEstimate(world) : 0);
      const mapsLeft = course.stages.length - 1 - world.stage;
      return here + mapsLeft * TICKS_A_MAP + (FULL_HEARTS - hearts) * TICKS_A_HEART;
    },
    key(world) {
      const { x, y, vx, vy, mind } = world.rider;
      const body = [x >> 11, y >> 11, Math.round(vx / 400), Math.round(vy / 500)].join();
      const { hearts } = rider.context(world.rider);
      const state = `${mind.mode.state}${hearts}${world.held & (JUMP | ATTACK)}`;
      const king = world.things.find(isKing);
      return `${world.stage} ${body} ${state} ${surroundings(world)} ${king && kingHealth(king)}`;
    },
    place({ rider: { x, y }, stage, things, tick }) {
      const moment = things.some(isKing) ? tick >> 5 : 0;
      return `${stage} ${cellIndex(x)} ${cellIndex(y)} ${moment}`;
    },
  };
}

import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { IDLE, type Input } from '@/lib/engine/input';
import { CROSSING_TICKS, type heroChart } from '@/machines/games/giselda/hero';
import { atlasOf } from '../world/atlas';
import { isMortal } from '../monsters/bestiary';
import { ATTACK, ITEM } from '../buttons';
import type { Dungeon } from '../format/dungeon';
import { CELL, DIRECTIONS, WAYS } from '../world/space';
import type { GiseldaWorld } from '../world';
import { ERRAND_TICKS, Outlook } from './estimate';
import { Survey } from './survey';

/** The price of half a heart. */
const WOUND_TICKS = 260;
/** The states that only have to be sat through, and about how long each lasts. */
const WAITS: ByState<typeof heroChart, number> = {
  crossing: CROSSING_TICKS,
  admiring: 50,
  cheering: 100,
};

const WALKS = DIRECTIONS.map((direction) => WAYS[direction].button);
const facingEachWay = (button: Input): Input[] => WALKS.map((walk) => walk | button);

function moves(world: GiseldaWorld): Input[] {
  const { hero, monsters, switches, pickups } = world;
  if (WAITS[stateOf(hero)]) return [IDLE];
  const hasTarget = monsters.length + switches.length > 0;
  const canThrow = hero.hasBoomerang && !world.boomerang && (hasTarget || pickups.length > 0);
  return [
    ...WALKS,
    IDLE,
    ...(hasTarget ? facingEachWay(ATTACK) : []),
    ...(canThrow ? facingEachWay(ITEM) : []),
  ];
}

/** It runs the nearest errand that it can, again and again, and never loses a life. */
export function guideFor(course: Course<Dungeon>): Guide<GiseldaWorld> {
  const surveys = course.levels.map(({ level }) => new Survey(atlasOf(level)));
  const outlooks = surveys.map((survey) => new Outlook(survey));
  const worths = surveys.map(({ errands }) => (errands.length + 1) * ERRAND_TICKS);
  const later = worths.map((_, stage) =>
    worths.slice(stage + 1).reduce((sum, each) => sum + each, 0),
  );

  const where = (world: GiseldaWorld, grain: number): string => {
    const { hero, room, stage } = world;
    const serial = outlooks[stage]?.serialOf(world);
    const blocks = world.blocks.map(({ goal }) => `${goal.x}:${goal.y}`).join();
    const health = world.monsters.reduce(
      (sum, each) => sum + (isMortal(each.kind) ? each.health : 0),
      0,
    );
    return [
      stage,
      serial,
      room.id,
      Math.floor(hero.x / grain),
      Math.floor(hero.y / grain),
      health,
      blocks,
    ].join();
  };

  return {
    moves,
    estimate(world) {
      const { hero, stage, tick } = world;
      if (hero.health === 0) return Infinity;
      const rest = later[stage] ?? 0;
      const wait = Math.max(0, (WAITS[stateOf(hero)] ?? 0) - ticksInState(hero, tick));
      if (is(hero, 'cheering')) return rest + wait;
      const wounds = (hero.fullHealth - hero.health) * WOUND_TICKS;
      return rest + wounds + wait + (outlooks[stage]?.ticksLeft(world) ?? 0);
    },
    key(world) {
      const { hero, tick, monsters, blocks, boomerang } = world;
      const isStill = is(hero, 'standing') || is(hero, 'walking');
      const isAstir =
        monsters.length > 0 || boomerang || !isStill || blocks.some((each) => is(each, 'sliding'));
      const moment = isAstir ? tick : '';
      return `${where(world, CELL)} ${hero.facing} ${stateOf(hero)} ${hero.health} ${moment} ${boomerang?.direction}`;
    },
    place: (world) => `${where(world, 4 * CELL)} ${is(world.hero, 'busy') ? world.tick : ''}`,
  };
}

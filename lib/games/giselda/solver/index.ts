import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { IDLE, type Input } from '@/lib/engine/input';
import { CROSSING_TICKS, type heroChart } from '@/machines/games/giselda/hero';
import { dungeonMapOf } from '../world/dungeon-map';
import { isMortal } from '../monsters/bestiary';
import { ATTACK, ITEM } from '../buttons';
import type { Dungeon } from '../format/dungeon';
import { CELL, DIRECTIONS, WAYS } from '../world/space';
import type { GiseldaWorld } from '../world';
import { OBJECTIVE_TICKS, Estimator } from './estimate';
import { DungeonGraph } from './graph';

/** The penalty for losing half a heart. */
const WOUND_TICKS = 260;
/** The states in which the hero can only wait, and about how many ticks each lasts. */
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

/**
 * Steers the search to the nearest available objective, one after another, without losing a life.
 */
export function guideFor(course: Course<Dungeon>): Guide<GiseldaWorld> {
  const graphs = course.levels.map(({ level }) => new DungeonGraph(dungeonMapOf(level)));
  const estimators = graphs.map((graph) => new Estimator(graph));
  const worths = graphs.map(({ objectives }) => (objectives.length + 1) * OBJECTIVE_TICKS);
  const later = worths.map((_, levelIndex) =>
    worths.slice(levelIndex + 1).reduce((sum, each) => sum + each, 0),
  );

  const where = (world: GiseldaWorld, grain: number): string => {
    const { hero, room, levelIndex } = world;
    const serial = estimators[levelIndex]?.serialOf(world);
    const blocks = world.blocks.map(({ goal }) => `${goal.x}:${goal.y}`).join();
    const health = world.monsters.reduce(
      (sum, each) => sum + (isMortal(each.kind) ? each.health : 0),
      0,
    );
    return [
      levelIndex,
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
      const { hero, levelIndex, tick } = world;
      if (hero.health === 0) return Infinity;
      const rest = later[levelIndex] ?? 0;
      const wait = Math.max(0, (WAITS[stateOf(hero)] ?? 0) - ticksInState(hero, tick));
      if (is(hero, 'cheering')) return rest + wait;
      const wounds = (hero.fullHealth - hero.health) * WOUND_TICKS;
      return rest + wounds + wait + (estimators[levelIndex]?.ticksLeft(world) ?? 0);
    },
    key(world) {
      const { hero, tick, monsters, blocks, boomerang } = world;
      const isStill = is(hero, 'standing') || is(hero, 'walking');
      const isMoving =
        monsters.length > 0 || boomerang || !isStill || blocks.some((each) => is(each, 'sliding'));
      const moment = isMoving ? tick : '';
      return `${where(world, CELL)} ${hero.facing} ${stateOf(hero)} ${hero.health} ${moment} ${boomerang?.direction}`;
    },
    place: (world) => `${where(world, 4 * CELL)} ${is(world.hero, 'busy') ? world.tick : ''}`,
  };
}

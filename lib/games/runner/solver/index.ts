import { is } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT, UP } from '@/lib/engine/input';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import type { Guard, GuardNames } from '../world/classic';
import { player } from '../entities/player';
import type { Level } from '../format/level';
import { CELL } from '../tuning';
import { playsBySteps } from '../rules/versions';
import { isClassic, type Enemy, type EnemyNames, type RunnerWorld } from '../world';
import { classicKey, classicMoves } from './classic';
import { cellOf } from '../world/walker';
import { plannerFor } from './planner';
import { Route } from './route';
import { situationOf } from './situation';

/** What a coin in hand is worth beyond the walk that it saves. */
const TICKS_A_COIN = 90;
const TICKS_A_LEVEL = 10_000_000;
/** Offsets part of each tick's cost, so that the search tries waiting for an enemy to pass. */
const PATIENCE = 0.2;
/** What a trapped enemy nearby is worth, so that the search follows up a dig that worked. */
const TRAP_CREDIT = 30;
const NEAR = 7 * CELL;

const ALL_MOVES = [LEFT, RIGHT, UP, DOWN, IDLE, DIG_LEFT, DIG_RIGHT];

function enemiesNear({ enemies, classic, player: { x, y } }: RunnerWorld): (Enemy | Guard)[] {
  // Classic guards act on the runner from anywhere, and there are few.
  return (
    classic?.guards ??
    enemies.filter((enemy) => Math.abs(enemy.x - x) + Math.abs(enemy.y - y) < NEAR)
  );
}

function keyOf(world: RunnerWorld): string {
  const { levelIndex, player: body, coinsLeft, classic, tick } = world;
  const others = enemiesNear(world).map((enemy) => [
    enemy.x >> 7,
    enemy.y >> 7,
    'way' in enemy ? enemy.way?.dx : enemy.facing,
    enemy.chartState.snapshot.state,
  ]);
  // Only the holes' places count, or the same few holes dug in any order would flood the search.
  const dug = (classic?.holes ?? world.holes)
    .map((hole) => world.grid.indexOf(hole))
    .sort((a, b) => a - b);
  // Each tick of a wait has its own key, or the search could not wait longer than one move.
  const waiting = world.held === IDLE || !player.is(body, 'steering');
  const waited = waiting ? tick : tick >> 6;
  const at = classic ? Object.values(classic.runner) : [body.x, body.y];
  return [levelIndex, at, coinsLeft, waited, others, dug].join();
}

export function guideFor(course: Course<Level>): Guide<RunnerWorld> {
  const wantsBeam = course.levels.every(({ level }) => playsBySteps(level, course.rules));
  const planners = new Map<Level, ReturnType<typeof plannerFor>>();
  const routes = course.levels.map(({ level }) => new Route(level));
  /** The search counts waypoints over the whole course. These are the counts before each level. */
  const before = routes.map((_, index) =>
    routes.slice(0, index).reduce((sum, { waypoints }) => sum + waypoints.length, 0),
  );

  function ticksToFinish(world: RunnerWorld): number {
    const { level } = world.grid;
    const planner = planners.get(level) ?? plannerFor(level, situationOf(world).mustLeave);
    planners.set(level, planner);
    const trapped = enemiesNear(world).some((enemy) => is<EnemyNames | GuardNames>(enemy, 'held'));
    return planner(world) + world.coinsLeft * TICKS_A_COIN - (trapped ? TRAP_CREDIT : 0);
  }

  function ticksToGo(world: RunnerWorld, passed: number): number {
    const here = Math.max(0, passed - (before[world.levelIndex] ?? 0));
    return routes[world.levelIndex]?.estimate(world, here, () => ticksToFinish(world)) ?? Infinity;
  }

  return {
    search: wantsBeam ? 'beam' : undefined,
    moves: (world) => (isClassic(world) ? classicMoves(world) : ALL_MOVES),
    passWaypoints(world, passed) {
      const earlier = before[world.levelIndex] ?? 0;
      return earlier + (routes[world.levelIndex]?.pass(world, Math.max(0, passed - earlier)) ?? 0);
    },
    estimate(world, passed) {
      if (player.is(world.player, 'dying')) return Infinity;
      const levelsLeft = course.levels.length - 1 - world.levelIndex;
      const here = player.is(world.player, 'cheering')
        ? -TICKS_A_LEVEL / 2
        : ticksToGo(world, passed);
      return levelsLeft * TICKS_A_LEVEL + here - (wantsBeam ? 0 : world.tick * PATIENCE);
    },
    key: (world) => (wantsBeam && isClassic(world) ? classicKey(world) : keyOf(world)),
    place({ levelIndex, player: body, coinsLeft, classic }) {
      const { column, row } = cellOf(body);
      const held = classic?.guards.filter((guard) => !is(guard, 'mobile')).length;
      return `${levelIndex} ${column} ${row} ${coinsLeft} ${held} ${Math.min(classic?.holes.length ?? 0, 3)}`;
    },
  };
}

import { is } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT, UP } from '@/lib/engine/input';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import type { Level } from '../format/level';
import { plannerFor } from './planner';
import { player } from '../entities/player';
import { CELL } from '../tuning';
import { cellOf } from '../world/walker';
import type { RunnerWorld } from '../world';

/** What a coin in hand is worth beyond the walk that it saves. */
const TICKS_A_COIN = 90;
const TICKS_A_LEVEL = 1_000_000;
/** Offsets part of each tick's cost, so that the search tries waiting for an enemy to pass. */
const PATIENCE = 0.2;
/** What a trapped enemy nearby is worth, so that the search follows up a dig that worked. */
const TRAP_CREDIT = 30;
const NEAR = 7 * CELL;

function enemiesNear({ enemies, player: { x, y } }: RunnerWorld): RunnerWorld['enemies'] {
  return enemies.filter((enemy) => Math.abs(enemy.x - x) + Math.abs(enemy.y - y) < NEAR);
}

export function guideFor(course: Course<Level>): Guide<RunnerWorld> {
  const planners = new Map<Level, ReturnType<typeof plannerFor>>();

  function ticksToGo(world: RunnerWorld): number {
    const { level } = world.grid;
    const planner = planners.get(level) ?? plannerFor(level);
    planners.set(level, planner);
    const trapped = enemiesNear(world).some((enemy) => is(enemy, 'held'));
    return planner(world) + world.coinsLeft * TICKS_A_COIN - (trapped ? TRAP_CREDIT : 0);
  }

  return {
    moves: () => [LEFT, RIGHT, UP, DOWN, IDLE, DIG_LEFT, DIG_RIGHT],
    estimate(world) {
      if (player.is(world.player, 'dying')) return Infinity;
      const levelsLeft = course.levels.length - 1 - world.levelIndex;
      const here = player.is(world.player, 'cheering') ? -TICKS_A_COIN : ticksToGo(world);
      return levelsLeft * TICKS_A_LEVEL + here - world.tick * PATIENCE;
    },
    key(world) {
      const { levelIndex, player: body, coinsLeft, holes, tick } = world;
      const others = enemiesNear(world).map(({ x, y, way, chartState }) => [
        x >> 7,
        y >> 7,
        way?.dx,
        chartState.snapshot.state,
      ]);
      // Only the holes' places count, or the same few holes dug in any order would flood the search.
      const dug = holes.map((hole) => world.grid.indexOf(hole)).sort((a, b) => a - b);
      // Each tick of a wait has its own key, or the search could not wait longer than one move.
      const waiting = world.held === IDLE || !player.is(body, 'steering');
      const waited = waiting ? tick : tick >> 6;
      return [levelIndex, body.x, body.y, coinsLeft, waited, others, dug].join();
    },
    place({ levelIndex, player: body, coinsLeft }) {
      const { column, row } = cellOf(body);
      return `${levelIndex} ${column} ${row} ${coinsLeft}`;
    },
  };
}

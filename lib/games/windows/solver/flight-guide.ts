/** For a level of boxes alone, where a route that is nearer the exit is a better one. */

import { centreX, centreY } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, drag, IDLE, LEFT, RIGHT, type Input } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { JUMP } from '../buttons';
import type { Level } from '../format/level';
import { player } from '../entities/player';
import { DRAG_CAP, SUB, TRAVEL } from '../tuning';
import type { Axis, WindowsWorld } from '../world';

const PULLS = [-DRAG_CAP, 0, DRAG_CAP];
const WALKS = [IDLE, LEFT, RIGHT];

/** About what one jump gains, so that a route is no nearer for having spent one badly. */
const TICKS_A_JUMP = 240;
const TICKS_A_LEVEL = 10_000;
/**
 * Offsets most of each tick's cost, because time matters little and placing the window takes some.
 */
const PATIENCE = 0.35;

/**
 * On a box the player does one thing at a time: walk, drag or jump. In the air it combines them.
 */
function movesFrom({ player: body, window: at }: WindowsWorld): Input[] {
  const open = (axis: Axis): number[] =>
    PULLS.filter((pull) => Math.sign(pull) * at[axis] < TRAVEL[axis]);
  const drags = open('x').flatMap((dx) => open('y').map((dy) => drag(dx, dy)));
  const both = WALKS.flatMap((way) => drags.map((pull) => way | pull));
  if (!player.is(body, 'riding')) return both;
  return [LEFT, RIGHT, DOWN, ...drags, ...both.map((input) => input | JUMP)];
}

/** Pixels to the exit, and what would be left of them after all the shift that the desk still allows. */
function gaps({
  player: body,
  window: at,
  layout: { exit, level },
}: WindowsWorld): [number, number] {
  const [dx, dy] = [(centreX(exit) - centreX(body)) / SUB, (centreY(exit) - centreY(body)) / SUB];
  const left = (gap: number, axis: Axis): number =>
    gap -
    clamp(gap, (at[axis] - TRAVEL[axis]) / level.zoom, (at[axis] + TRAVEL[axis]) / level.zoom);
  return [Math.abs(dx) + Math.abs(dy), Math.abs(left(dx, 'x')) + Math.abs(left(dy, 'y'))];
}

export function flightGuide(course: Course<Level>): Guide<WindowsWorld> {
  return {
    moves: movesFrom,
    estimate(world) {
      if (player.is(world.player, 'out')) return Infinity;
      const [gap, beyondShift] = player.is(world.player, 'leaving')
        ? [-100, -world.tick]
        : gaps(world);
      const levelsLeft = course.levels.length - 1 - world.levelIndex;
      return (
        levelsLeft * TICKS_A_LEVEL +
        world.jumps * TICKS_A_JUMP +
        gap * 0.3 +
        beyondShift * 0.5 -
        world.tick * PATIENCE
      );
    },
    key({ levelIndex, jumps, held, tick, window: at, player: { x, y, vx, vy, chartState } }) {
      const body = [x >> 7, y >> 7, Math.sign(vx), vy >> 4, chartState.snapshot.state, held & JUMP];
      const waited = chartState.snapshot.state === 'leaving' ? tick : 0;
      return [levelIndex, jumps, body, Math.round(at.x / 30), Math.round(at.y / 30), waited].join();
    },
    place: ({ levelIndex, jumps, player: { x, y } }) =>
      `${levelIndex} ${jumps} ${x >> 10} ${y >> 10}`,
  };
}

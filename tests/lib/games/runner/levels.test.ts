/**
 * What the shipped levels promise, beyond being winnable.
 * @module-tag slow
 */

import { describe, expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { runReplay } from '@/lib/engine/replay';
import { play } from '@/lib/engine/run';
import { solve } from '@/lib/engine/solver';
import { runner } from '@/lib/games/runner';
import { DistanceCache } from '@/lib/games/runner/solver/distances';
import { gridOf } from '@/lib/games/runner/world/grid';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';

const singles = (await shippedLevels('runner')).filter(({ course }) => !course.campaign);
const numbered = (...numbers) => numbers.map((number) => singles[number - 1]);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** The gold that a runner alone cannot get to. With `row` at infinity he may not dig. */
function outOfReach({ course }, row) {
  const grid = gridOf(course.levels[0].level);
  const distances = new DistanceCache(grid);
  const [start] = grid.cellsOf('player');
  const ticksTo = (gold) =>
    distances.ticksTo(grid.indexOf(gold), { holes: [], row })[grid.indexOf(start)];
  return grid.cellsOf('coin').filter((gold) => ticksTo(gold) === Infinity);
}

test('there are fifty, whose solutions take 28 minutes or more', () => {
  const ticks = singles.map(({ course, replay }) => runReplay(runner, course, replay).ticks);
  expect(ticks).toHaveLength(50);
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThanOrEqual(
    28 * 60 * TICKS_PER_SECOND,
  );
});

test('levels 1 to 14 keep their first rules, and the rest play by version 2', () => {
  expect(singles.map(({ course }) => course.rules)).toEqual([
    ...Array(14).fill(1),
    ...Array(36).fill(2),
  ]);
});

test('all the gold of a level that needs neither drill nor guard is found to be in reach', () => {
  expect(outOfReach(singles[39], Infinity)).toEqual([]);
});

// The gold of level 30 can be dropped onto. It is the way out that takes the drill.
test.each(numbered(...range(21, 29), 31, 32))('$id cannot be won without digging', (level) => {
  expect(outOfReach(level, Infinity)).not.toEqual([]);
});

test.each(numbered(34, 35, 36, 37, 38, 39, 41, 42, 43, 47, 48, 49, 50))(
  '$id has gold that no digging reaches without a guard',
  (level) => expect(outOfReach(level, -1)).not.toEqual([]),
);

describe('the solver', () => {
  const MOST_POSITIONS = 1_500_000;
  test.each(fullSize ? singles.slice(14) : numbered(16, 35))(
    'wins $id',
    { timeout: 600_000 },
    ({ course }) => {
      const steps = solve(runner, course, rankedSeed(course));
      let next = steps.next();
      while (!next.done && next.value.explored < MOST_POSITIONS) next = steps.next();
      expect(
        play(runner, runner.start(course, { seed: rankedSeed(course) }), next.value).outcome,
      ).toBe('won');
    },
  );
});

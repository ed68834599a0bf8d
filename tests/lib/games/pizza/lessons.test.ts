/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { solve } from '@/lib/engine/solver';
import { pizza } from '@/lib/games/pizza';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';

/** The map that teaches each move, what is left of its `moves` without it, and the positions to explore. */
const LESSONS = [
  { move: 'dash', number: 13, without: 'none', budget: 1000 },
  { move: 'wall-jump', number: 14, without: 'dash', budget: 10_000 },
];

function isWonWithin(course, budget) {
  const search = solve(pizza, course, rankedSeed(course));
  let step = search.next();
  while (!step.done && step.value.explored < budget) step = search.next();
  return step.done && step.value !== null;
}

const maps = await shippedLevels('pizza');
const cases = LESSONS.slice(0, fullSize ? undefined : 1).map((lesson) => ({
  ...lesson,
  ...maps[lesson.number - 1],
}));

describe.each(cases)('$id', { timeout: 600_000 }, ({ move, without, budget, course }) => {
  test(`is won by the search, and not without ${move}`, () => {
    const text = pizza.format
      .write(course.levels[0].level)
      .replace(/^moves:.*/m, `moves: ${without}`);
    expect(isWonWithin(course, budget)).toBe(true);
    expect(isWonWithin(readCourse(pizza, { 'without.txt': text }), budget)).toBe(false);
  });
});

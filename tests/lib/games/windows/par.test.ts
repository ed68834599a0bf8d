import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { runReplay } from '@/lib/engine/replay';
import { solve } from '@/lib/engine/solver';
import { windows } from '@/lib/games/windows';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { levelText, sticky } from './desk';

/** Positions that the search may explore. */
const BUDGET = fullSize ? 30_000 : 2000;

function routeWithin(course, jumps) {
  const search = solve(windows, course, rankedSeed(course), jumps);
  let step = search.next();
  while (!step.done && step.value.explored < BUDGET) step = search.next();
  return step.done ? step.value : null;
}

const levels = (await shippedLevels('windows')).filter(({ course }) => !course.campaign);

test('the pars run from 0 to 5', () => {
  const pars = new Set(levels.map(({ course }) => course.marks[0]));
  expect([...pars].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test('the search finds a route under a ceiling that allows one', { timeout: 60_000 }, () => {
  const steps = [sticky(-50, 0, 50, 40), sticky(200, -130, 400, 40)];
  const course = readCourse(windows, { 'steps.xml': levelText(steps, { exit: [300, -150] }) });
  expect(routeWithin(course, 1)).not.toBeNull();
  expect(routeWithin(course, 0)).toBeNull();
});

describe.each(levels)('$id', ({ course, replay }) => {
  const [par] = course.marks;

  test('is won at par by its stored replay', () => {
    expect(runReplay(windows, course, replay)).toMatchObject({ outcome: 'won', jumps: par });
  });

  test.runIf(par > 0)('has no route below par within the budget', { timeout: 600_000 }, () => {
    expect(routeWithin(course, par - 1)).toBeNull();
  });
});

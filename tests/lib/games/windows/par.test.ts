import { describe, expect, test } from 'vitest';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { runReplay } from '@/lib/engine/replay';
import { play } from '@/lib/engine/run';
import { solve } from '@/lib/engine/solver';
import { windows } from '@/lib/games/windows';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { levelText, sticky } from './desk';

/** Positions that a search may explore. */
const BUDGET = fullSize ? 30_000 : 2000;

/**
 * On these levels the small budget finds no route at all from the spawn, so it could not find a
 * better one either. It begins after this many holds of the stored replay instead.
 */
const HEAD_STARTS = {
  '08-pinball': { holds: 13, budget: 5000 },
  '11-the-lighthouse': { holds: 15 },
  '12-safe-mode': { holds: 17 },
};

const worldAfter = (course, holds) =>
  play(windows, windows.start(course, { seed: rankedSeed(course) }), holds);

/** Searches on from `opening` for a win in at most `jumps`. Gives the whole route, or null. */
function routeWithin(course, jumps, { opening = [], budget = BUDGET } = {}) {
  const game = { ...windows, start: () => worldAfter(course, opening) };
  const search = solve(game, course, rankedSeed(course), jumps);
  let step = search.next();
  while (!step.done && step.value.explored < budget) step = search.next();
  return step.done && step.value ? [...opening, ...step.value] : null;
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

describe.each(levels)('$id', ({ id, course, replay, holds }) => {
  const [par] = course.marks;
  const headStart = fullSize ? undefined : HEAD_STARTS[id];
  const limits = { opening: holds.slice(0, headStart?.holds ?? 0), budget: headStart?.budget };

  test('is won at par by its stored replay', () => {
    expect(runReplay(windows, course, replay)).toMatchObject({ outcome: 'won', jumps: par });
  });

  describe.runIf(par > 0)('the search', { timeout: 600_000 }, () => {
    test('finds a route at par', () => {
      const route = routeWithin(course, par, limits);
      expect(route).not.toBeNull();
      expect(worldAfter(course, route)).toMatchObject({ outcome: 'won', jumps: par });
    });

    test('finds none below par, from the same start and with the same budget', () => {
      expect(worldAfter(course, limits.opening).jumps).toBeLessThan(par);
      expect(routeWithin(course, par - 1, limits)).toBeNull();
    });
  });
});

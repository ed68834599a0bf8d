/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { runReplay } from '@/lib/engine/replay';
import { windows } from '@/lib/games/windows';
import { isPuzzle } from '@/lib/games/windows/format/level';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { levelText, sticky } from './desk';
import { LARGER_BUDGETS, routeWithin, worldAfter } from './search';

/** Positions that a search may explore. A puzzle takes more, so `npm test` searches only a few of them. */
const BUDGET = fullSize ? 30_000 : 2000;
const PUZZLE_BUDGET = fullSize ? 50_000 : 3000;
const QUICK_PUZZLES = [
  '16-diving-bell',
  '18-sky-hook',
  '20-handle-with-care',
  '22-surfs-up',
  '31-long-arm',
];

/**
 * On these levels the budget finds no route at all from the spawn, so it could not find a better one
 * either. It begins after this many holds of the stored replay instead.
 */
const HEAD_STARTS = fullSize
  ? {
      '19-three-hands': { holds: 19 },
      '28-bookends': { holds: 16 },
      '32-top-and-bottom': { holds: 12 },
      '40-shut-down': { holds: 44 },
    }
  : {
      '08-pinball': { holds: 13, budget: 5000 },
      '11-the-lighthouse': { holds: 15 },
      '12-safe-mode': { holds: 17 },
    };

const levels = (await shippedLevels('windows')).filter(({ course }) => !course.campaign);

test('the pars run from 0 to 5', () => {
  const pars = new Set(levels.map(({ course }) => course.marks[0]));
  expect([...pars].sort()).toEqual([0, 1, 2, 3, 4, 5]);
});

test('the search finds a route under a ceiling that allows one', { timeout: 60_000 }, () => {
  const steps = [sticky(-50, 0, 50, 40), sticky(200, -130, 400, 40)];
  const course = readCourse(windows, { 'steps.xml': levelText(steps, { exit: [300, -150] }) });
  expect(routeWithin(course, 1, { budget: BUDGET })).not.toBeNull();
  expect(routeWithin(course, 0, { budget: BUDGET })).toBeNull();
});

describe.each(levels)('$id', ({ id, course, replay, holds }) => {
  const [par] = course.marks;
  const puzzle = isPuzzle(course.levels[0].level);
  const usualBudget = LARGER_BUDGETS[id] ?? (puzzle ? PUZZLE_BUDGET : BUDGET);
  const { holds: ahead = 0, budget = usualBudget } = HEAD_STARTS[id] ?? {};
  const limits = { opening: holds.slice(0, ahead), budget };
  const isSearched = par > 0 && (fullSize || !puzzle || QUICK_PUZZLES.includes(id));

  test('is won at par by its stored replay', () => {
    expect(runReplay(windows, course, replay)).toMatchObject({ outcome: 'won', jumps: par });
  });

  describe.runIf(isSearched)('the search', { timeout: 600_000 }, () => {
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

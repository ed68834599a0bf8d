/** @module-tag slow */

import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { windows } from '@/lib/games/windows';
import { WINDOW } from '@/lib/games/windows/tuning';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { LARGER_BUDGETS, routeWithin } from './search';

const BUDGET = fullSize ? 30_000 : 5000;

const FULL_FRAME = { kind: 'frame', x: WINDOW.width / 2, y: WINDOW.height / 2, ...WINDOW };

/** What each element becomes when a mechanic is taken away. */
const WITHOUT = {
  notes: (element) => (element.kind === 'wall' && element.pinned ? [] : element),
  crates: (element) => (element.kind === 'crate' ? [] : element),
  resizing: (element) => (element.kind === 'frame' ? FULL_FRAME : element),
  'pop-ups': (element) => (element.kind === 'popUp' ? [] : element),
};

/** The levels that teach each. `npm test` searches the first. */
const LESSONS = {
  notes: [13, 14, 16, 17, 18],
  crates: [20, 22, 23, 26],
  resizing: [27, 29, 30, 31],
  'pop-ups': [34, 35, 36, 37],
};

const levels = await shippedLevels('windows');
const cases = Object.entries(LESSONS).flatMap(([mechanic, numbers]) =>
  numbers.slice(0, fullSize ? undefined : 1).map((number) => ({ mechanic, ...levels[number - 1] })),
);

describe.each(cases)('$id', { timeout: 600_000 }, ({ id, mechanic, course }) => {
  const bronze = course.marks[2];
  const budget = LARGER_BUDGETS[id] ?? BUDGET;

  test(`is won by the search, and not without ${mechanic}`, () => {
    const [{ level }] = course.levels;
    const text = windows.format.write({
      ...level,
      elements: level.elements.flatMap(WITHOUT[mechanic]),
    });
    expect(routeWithin(course, bronze, { budget })).not.toBeNull();
    expect(
      routeWithin(readCourse(windows, { 'without.xml': text }), bronze, { budget }),
    ).toBeNull();
  });
});

import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { runReplay } from '@/lib/engine/replay';
import { windows } from '@/lib/games/windows';
import { shippedLevels } from '@/tests/support/shipped';
import { Pilot } from '@/lib/games/windows/generator/pilot';
import { ROUTES } from './routes';

const shipped = await shippedLevels('windows');
const levels = shipped.filter(({ course }) => !course.campaign);

test('there are 40 levels, and at least 28 have a par from 2 to 6', () => {
  const pars = levels.map(({ course }) => course.marks[0]);
  expect(pars).toHaveLength(40);
  expect(pars.filter((par) => par >= 2 && par <= 6).length).toBeGreaterThanOrEqual(28);
});

test('the stored solutions total seven minutes or more', () => {
  const ticks = levels.map(({ course, replay }) => runReplay(windows, course, replay).ticks);
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThanOrEqual(7 * 60 * TICKS_PER_SECOND);
});

test('the campaign of levels 13 to 40 stores their routes, one after another', () => {
  const { course, holds } = shipped.find(({ id }) => id === 'campaign-service-pack');
  expect(new Pilot(course).follow(Object.values(ROUTES).join('; leave;')).holds).toEqual(holds);
});

describe.each(levels.slice(12))('$id', ({ id, course, holds }) => {
  test('stores its route as its replay', () => {
    expect(new Pilot(course).follow(ROUTES[id]).holds).toEqual(holds);
  });

  test('is won at par by a player who is up to 12 ticks late and 3 ticks out', () => {
    for (const late of [6, 12]) {
      for (const slip of [-3, 0, 3]) {
        const { world } = new Pilot(course, late, slip).follow(ROUTES[id]);
        expect([world.outcome, world.jumps], `${late} late, ${slip} out`).toEqual([
          'won',
          course.marks[0],
        ]);
      }
    }
  });
});

/** @module-tag slow */

import { beforeAll, describe, expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { medalFor } from '@/lib/engine/ranking';
import { play } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { sorties } from './gunner';

const levels = await shippedLevels('invaders');
const start = (course, invincible) =>
  invaders.start(course, { seed: rankedSeed(course), invincible });
const hold = (world, buttons) =>
  play(invaders, world, parseInputs(`${buttons}*60000`, invaders.buttons));

test.each(levels.slice(1))(
  '$id is lost by holding fire, still or with a direction',
  ({ course }) => {
    for (const buttons of ['fire', 'left+fire', 'right+fire']) {
      expect(hold(start(course), buttons).outcome, buttons).toBe('lost');
    }
  },
);

test.each(levels)('$id cannot be drawn out for saucers, since the horde lands', ({ course }) => {
  expect(hold(start(course, true), 'idle').outcome).toBe('lost');
});

test.each(levels)('$id has a hint that fits the field and its glyphs', ({ course }) => {
  expect(course.levels[0].level.hint).toMatch(
    /^([A-Z\d .,:!?'+/()-]|\{move\}|\{fire\}|\{weapon\}){1,59}$/,
  );
});

describe('a fallible player of the formations', () => {
  /** Fewer games tell only pairs of stages apart. */
  const [GAMES, STAGES_A_STEP] = fullSize ? [200, 1] : [20, 2];
  const stages = levels.slice(0, 8);
  let played;
  beforeAll(() => {
    played = stages.map(({ course }) => sorties(course, GAMES));
  }, 300_000);

  test('loses more lives as the stages go on', () => {
    const tolls = Array.from({ length: stages.length / STAGES_A_STEP }, (_, step) =>
      played
        .slice(step * STAGES_A_STEP, (step + 1) * STAGES_A_STEP)
        .flat()
        .reduce((sum, { livesLost }) => sum + livesLost, 0),
    );
    expect(tolls).toEqual(tolls.toSorted((a, b) => a - b));
  });

  /** The share of its clears of some stages that earn a medal. */
  function share(medal, among = stages) {
    const medals = among.flatMap((stage) =>
      played[stages.indexOf(stage)]
        .filter(({ won }) => won)
        .map((run) => medalFor('score', stage.course.marks, run)),
    );
    return medals.filter((each) => each === medal).length / medals.length;
  }

  // On the other stages a lucky blind run beats most of its clears, and silver must be above that.
  test('earns silver for its better clears of the stages that blind play does badly on', () => {
    const among = stages.filter(({ id }) => ['04-open-sky', '08-mothership'].includes(id));
    expect(share('silver', among)).toBeGreaterThan(0.2);
  });

  test('earns bronze for any clear, silver less often, and seldom gold', () => {
    expect(share(null)).toBe(0);
    expect(share('silver')).toBeLessThan(share('bronze'));
    expect(share('gold')).toBeLessThan(0.05);
  });
});

test("the endless game's replay clears three waves and then ends", () => {
  const { course, holds } = levels.find(({ id }) => id === 'campaign');
  expect(play(invaders, start(course), holds)).toMatchObject({ wave: 4, outcome: 'lost' });
});

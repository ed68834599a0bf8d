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
  expect(course.levels[0].level.hint).toMatch(/^([A-Z\d .,:!?'+/()-]|\{move\}|\{fire\}){1,59}$/);
});

describe('a fallible player', () => {
  /** Fewer games tell only pairs of stages apart. */
  const [GAMES, STAGES_A_STEP] = fullSize ? [200, 1] : [20, 2];
  const stages = levels.slice(0, -1);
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

  test('earns bronze for any clear, silver for the better ones, and seldom gold', () => {
    const medals = stages.flatMap(({ course }, stage) =>
      played[stage].filter(({ won }) => won).map((run) => medalFor('score', course.marks, run)),
    );
    const share = (medal) => medals.filter((each) => each === medal).length / medals.length;
    expect(share(null)).toBe(0);
    expect(share('silver')).toBeGreaterThan(0.2);
    expect(share('silver')).toBeLessThan(share('bronze'));
    expect(share('gold')).toBeLessThan(0.05);
  });
});

test("the endless game's replay clears three waves and then ends", () => {
  const { course, holds } = levels.at(-1);
  expect(play(invaders, start(course), holds)).toMatchObject({ wave: 4, outcome: 'lost' });
});

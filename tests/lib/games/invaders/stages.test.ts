import { expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { shippedLevels } from '@/tests/support/shipped';
import { toll } from './gunner';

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
  expect(course.stages[0].level.hint).toMatch(/^[A-Z\d .,:!?'+/()-]{1,59}$/);
});

test('each stage costs a fallible player more lives than the one before', () => {
  const tolls = levels.slice(0, -1).map(({ course }) => toll(course, 200));
  expect(tolls).toEqual(tolls.toSorted((a, b) => a - b));
}, 300_000);

test("the endless game's replay clears three waves and then ends", () => {
  const { course, holds } = levels.at(-1);
  expect(play(invaders, start(course), holds)).toMatchObject({ wave: 4, outcome: 'lost' });
});

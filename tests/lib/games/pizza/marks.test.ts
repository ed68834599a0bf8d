/**
 * What the shipped maps promise. Each route in `routes/` is the inputs of a win, found by search.
 * @module-tag slow
 */

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { parseInputs, RIGHT } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { medalFor } from '@/lib/engine/ranking';
import { play, resultOf } from '@/lib/engine/run';
import { pizza } from '@/lib/games/pizza';
import { DASH, JUMP } from '@/lib/games/pizza/buttons';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';

const maps = (await shippedLevels('pizza')).filter(({ course }) => !course.campaign);
const secondShift = maps.slice(12, 24);

function ridden(course, holds) {
  const world = pizza.start(course, { seed: rankedSeed(course) });
  const cues = new Set();
  play(pizza, world, holds, Infinity, () => world.cues.forEach(({ type }) => cues.add(type)));
  return { ...resultOf(pizza, world), cues };
}

const routeOf = (id, kind) =>
  parseInputs(
    readFileSync(`${import.meta.dirname}/routes/${id}.${kind}.txt`, 'utf8'),
    pizza.buttons,
  );

test('there are 30 maps, whose solutions take 14 minutes or more', () => {
  const ticks = maps.map(({ course, holds }) => ridden(course, holds).ticks);
  expect(ticks).toHaveLength(30);
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThanOrEqual(
    14 * 60 * TICKS_PER_SECOND,
  );
});

test.each(maps.filter(({ course }) => pizza.badges.offeredBy(course).length > 0))(
  'every badge of $id can be had',
  ({ id, course }) => {
    expect(ridden(course, routeOf(id, 'badges')).badges).toEqual(pizza.badges.offeredBy(course));
  },
);

test.each(maps.slice(12))(
  '$id has a golden slice, off the route of its solution',
  ({ course, holds }) => {
    expect(pizza.badges.offeredBy(course)).toContain('golden-slice');
    expect(ridden(course, holds).cues).not.toContain('golden');
  },
);

describe.each(secondShift)('$id', ({ id, course, holds }) => {
  const route = routeOf(id, 'safe');
  const safe = ridden(course, route);

  test('has a safe route: no input under 12 ticks, no long jump and no harm, for silver', () => {
    expect(Math.min(...route.map(({ ticks }) => ticks))).toBeGreaterThanOrEqual(12);
    expect(safe.outcome).toBe('won');
    for (const cue of ['longJumped', 'hurt', 'soaked', 'scorched', 'died']) {
      expect(safe.cues).not.toContain(cue);
    }
    expect(medalFor('ticks', course.marks, safe)).toBe('silver');
  });

  // A boss sets the pace of most of its map.
  test.skipIf(safe.cues.has('roared'))('has a skilled route that takes a quarter less time', () => {
    expect(ridden(course, holds).ticks).toBeLessThanOrEqual(safe.ticks * 0.75);
  });
});

describe('holding right and hopping in a rhythm', () => {
  const BEATS = fullSize ? [1, 2, 4, 6, 8, 10, 12, 15, 18, 21, 24, 30, 36, 48] : [6, 24];

  function bestMedal(course) {
    const ticks = course.marks[1] * TICKS_PER_SECOND;
    const hops = course.levels[0].level.moves.includes('dash') ? [JUMP, JUMP | DASH] : [JUMP];
    const rhythms = hops.flatMap((hop) =>
      BEATS.flatMap((down) =>
        BEATS.map((up) => [
          { input: RIGHT | hop, ticks: down },
          { input: RIGHT, ticks: up },
        ]),
      ),
    );
    const medals = rhythms.map((beat) => {
      const world = pizza.start(course, { seed: rankedSeed(course) });
      while (world.outcome === 'playing' && world.tick < ticks) play(pizza, world, beat);
      return world.outcome === 'won' && medalFor('ticks', course.marks, resultOf(pizza, world));
    });
    return ['gold', 'silver'].find((medal) => medals.includes(medal));
  }

  test('earns gold on the first map', () => {
    expect(bestMedal(maps[0].course)).toBe('gold');
  });

  test.each(maps.slice(1))('earns no silver on $id', { timeout: 60_000 }, ({ course }) => {
    expect(bestMedal(course)).toBeUndefined();
  });
});

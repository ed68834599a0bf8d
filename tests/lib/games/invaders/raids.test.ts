/** The shipped raids, played by their stored solutions and by simulated players. */

import { describe, expect, test } from 'vitest';
import { rankedSeed } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { medalFor } from '@/lib/engine/ranking';
import { advance, play } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';
import { PARTS, POINTS } from '@/lib/games/invaders/raid-tuning';
import { shippedLevels } from '@/tests/support/shipped';
import { fullSize } from '@/tests/support/size';
import { flyRaid, flyRaids } from './pilot';

const levels = await shippedLevels('invaders');
const raids = levels.filter(({ course }) => course.levels[0].level.waves.length > 0);
const endless = raids.find(({ id }) => id === 'campaign-swarm');
const start = (course, invincible) =>
  invaders.start(course, { seed: rankedSeed(course), invincible });
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The clears in twenty games of holding fire. Outside a release, only the first of them. */
function bareClears(course) {
  const clears = [];
  for (let game = 0; game < 20 && (fullSize || clears.length === 0); game++) {
    const run = flyRaid(course, game, false);
    if (run.won) clears.push(run);
  }
  return clears;
}

test("the sixteen stages' solutions last ten minutes or more", () => {
  const stages = levels.filter(({ id }) => /^\d/.test(id));
  expect(stages).toHaveLength(16);
  const ticks = stages.map(({ course, holds }) => play(invaders, start(course), holds).tick);
  expect(sum(ticks)).toBeGreaterThanOrEqual(10 * 60 * 60);
});

describe.each(raids.filter((each) => each !== endless))('$id', ({ course, holds }) => {
  test('is cleared by a player 12 ticks late, for bronze and under a third of gold', () => {
    const clears = bareClears(course);
    expect(clears.length).toBeGreaterThan(0);
    for (const run of clears) expect(medalFor('score', course.marks, run)).not.toBe(null);
    const [gold, silver] = course.marks;
    const bare = sum(clears.map(({ score }) => score)) / clears.length;
    expect(bare).toBeLessThan(silver);
    expect(3 * bare).toBeLessThanOrEqual(gold);
    const best = Math.max(...clears.map(({ score }) => score));
    expect(3 * best).toBeLessThanOrEqual(play(invaders, start(course), holds).score);
  }, 60_000);

  test.runIf(fullSize)(
    'gives silver to a late player who aims and goes for sets',
    () => {
      const medals = flyRaids(course, 20, true).map(
        (run) => run.won && medalFor('score', course.marks, run),
      );
      expect(medals).toContain('silver');
    },
    60_000,
  );

  test('has a tally that adds up to the score', () => {
    const { raid, tally, score } = play(invaders, start(course), holds);
    expect(sum(Object.values(raid.earned)) + 100 * tally.cannons + 5 * tally.aim).toBe(score);
  });
});

describe('the endless raid', () => {
  test('has a solution that beats both bosses, and then ends', () => {
    const { raid, outcome } = play(invaders, start(endless.course), endless.holds);
    expect([raid.wave, outcome]).toEqual([11, 'lost']);
  });

  test.each([1, 5, 10])('gives a player who stalls in wave %i nothing new to shoot', (wave) => {
    const world = start(endless.course, true);
    for (const hold of endless.holds) if (world.raid.wave < wave) play(invaders, world, [hold]);
    const targets = ({ raid }) => raid.raiders.length + raid.parts.length;
    const [score, most] = [world.score, targets(world)];
    for (let tick = 0; tick < 8000 && world.outcome === 'playing'; tick++) {
      advance(invaders, world, IDLE);
      if (targets(world) > most || world.score > score) break;
    }
    expect([world.raid.wave, world.score, targets(world)]).toEqual([wave, score, most]);
    expect(world.outcome).toBe(wave === 10 ? 'playing' : 'lost');
  });

  test('pays for each target once, so no wave pays more than its targets are worth', () => {
    const world = start(endless.course);
    const worth = new Map();
    play(invaders, world, endless.holds, undefined, () => {
      const { wave, raiders, parts } = world.raid;
      if (worth.has(wave)) return;
      const partWorth = ({ role }) => PARTS[role].points + (PARTS[role].hull - 1) * POINTS.partHit;
      worth.set(wave, sum(raiders.map(({ breed }) => breed.points)) + sum(parts.map(partWorth)));
    });
    expect(world.raid.earned.targets).toBeLessThanOrEqual(sum([...worth.values()]));
    expect(world.raid.earned.targets).toBeGreaterThan(0.8 * sum([...worth.values()]));
  });
});

/** Whole vaults, played by the pilot: as a person, and with retakes as the author. */

import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Try } from '@/lib/engine/generator';
import { Hands } from '@/lib/engine/hands';
import { firstTicks, IDLE, type Hold } from '@/lib/engine/input';
import type { RandomState } from '@/lib/engine/random';
import { resultOf } from '@/lib/engine/run';
import { runner } from '..';
import { player } from '../entities/player';
import type { Level } from '../format/level';
import type { RunnerWorld } from '../world';
import { Errands } from './errands';
import type { Job } from './piece';
import { Pilot } from './pilot';

const PERSON = {
  lateTicks: 12,
  slipTicks: 4,
  sightTicks: 60,
  pauses: { goal: 45, dig: 12 },
  tour: [],
};
const AUTHOR = { lateTicks: 0, slipTicks: 0, sightTicks: 72, pauses: { goal: 0, dig: 0 } };
const MOST_TAKES = 6;

const handsOn = (course: Course<Level>): Hands<RunnerWorld> =>
  new Hands(runner, runner.start(course, { seed: rankedSeed(course) }));

/** One try on the ranked seed, with all its lives. */
export function flyAsPerson(course: Course<Level>, jobs: readonly Job[], dice: RandomState): Try {
  const hands = handsOn(course);
  const { world } = hands;
  const pilot = new Pilot(new Errands(course.levels[0].level, jobs), PERSON, dice);
  let mistakes = 0;
  while (world.outcome === 'playing') {
    pilot.playLife(hands);
    if (player.is(world.player, 'dying')) mistakes++;
    while (world.outcome === 'playing' && player.is(world.player, 'dying')) hands.press(IDLE);
  }
  return { ...resultOf(runner, world), mistakes };
}

/** A run that loses no life. Each time one is lost, play is taken up again from further back. */
function flyWithRetakes(course: Course<Level>, pilot: Pilot): Hands<RunnerWorld> | null {
  let kept: Hold[] = [];
  let fresh: number[] = [];
  for (let take = 1; take <= MOST_TAKES; take++) {
    const hands = handsOn(course);
    for (const { input, ticks } of kept) hands.press(input, ticks);
    fresh.push(...pilot.playLife(hands));
    if (hands.world.outcome === 'won') return hands;
    kept = firstTicks(hands.holds, fresh.at(-1 - take) ?? 0);
    fresh = fresh.slice(0, -1 - take);
  }
  return null;
}

/** The quicker of two runs: along a planned tour, and always to the nearest gold. */
export function flyAsAuthor(
  course: Course<Level>,
  jobs: readonly Job[],
  dice: RandomState,
): Hold[] | null {
  const errands = new Errands(course.levels[0].level, jobs);
  const along = (tour: readonly number[]): Hands<RunnerWorld> | null =>
    flyWithRetakes(course, new Pilot(errands, { ...AUTHOR, tour }, dice));
  const planned = along(errands.tourOf(handsOn(course).world));
  if (!planned) return null;
  const greedy = along([]);
  return (greedy && greedy.world.tick < planned.world.tick ? greedy : planned).holds;
}

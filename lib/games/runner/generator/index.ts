/** Generates vaults. */

import type { Course } from '@/lib/engine/course';
import { repeated, timeMarks, type LevelGenerator, type Try } from '@/lib/engine/generator';
import type { Hands } from '@/lib/engine/hands';
import { DOWN, LEFT, RIGHT, UP, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { roll, type RandomState } from '@/lib/engine/random';
import { resultOf } from '@/lib/engine/run';
import { writeFields } from '@/lib/engine/text/header';
import { runner } from '..';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import type { Level } from '../format/level';
import type { RunnerWorld } from '../world';
import { Errands } from './errands';
import { HEIGHT, WIDTH } from './layout';
import { fly, startVault } from './pilot';
import { designVault } from './vault';

const AUTHOR = {
  lateTicks: 0,
  slipTicks: 0,
  sightTicks: 72,
  pauses: { goal: 0, dig: 0 },
  lives: 1,
};
const PERSON = {
  lateTicks: 12,
  slipTicks: 4,
  sightTicks: 60,
  pauses: { goal: 36, dig: 12 },
  tour: [],
  lives: 3,
};
const PERSON_TRIES = 3;
const BLIND_TICKS = 120 * TICKS_PER_SECOND;

/** The quicker of the first two runs that lose no life, along a planned tour or to the nearest gold. */
function solve(course: Course<Level>, errands: Errands, dice: RandomState): Hold[] | null {
  const planned = errands.tourOf(startVault(course));
  const wins: Hands<RunnerWorld>[] = [];
  for (const tour of [planned, [], planned, []]) {
    const { hands } = fly(course, errands, { ...AUTHOR, tour }, dice);
    if (hands.world.outcome === 'won' && wins.push(hands) === 2) break;
  }
  return wins.sort((a, b) => a.world.tick - b.world.tick)[0]?.holds ?? null;
}

function playAsPerson(course: Course<Level>, errands: Errands, dice: RandomState): Try[] {
  return Array.from({ length: PERSON_TRIES }, () => {
    const { hands, mistakes } = fly(course, errands, PERSON, dice);
    return { ...resultOf(runner, hands.world), mistakes };
  });
}

/** Sweeps from side to side, short and long: plain, taking ladders up and down, and digging behind. */
function* blindPlays(): Generator<Hold[]> {
  for (const ticks of [120, 380]) {
    for (const [out, back] of [
      [0, 0],
      [UP, UP],
      [UP, DOWN],
      [DOWN, UP],
    ] as const) {
      const there = { input: RIGHT | out, ticks };
      const home = { input: LEFT | back, ticks };
      yield repeated([there, home], BLIND_TICKS);
      const [digLeft, digRight] = [
        { input: DIG_LEFT, ticks: 36 },
        { input: DIG_RIGHT, ticks: 36 },
      ];
      yield repeated([there, digLeft, home, digRight], BLIND_TICKS);
    }
  }
}

export const generator: LevelGenerator<Level> = {
  design(dice, difficulty) {
    const { header, rows, jobs } = designVault(dice, difficulty);
    const random = roll(dice, 0x1_0000_0000);
    const errandsIn = (course: Course<Level>): Errands => new Errands(course.levels[0].level, jobs);
    return {
      write(marks) {
        const fields = writeFields({ ...header, medals: marks?.join(' ') });
        return { 'vault.txt': [...fields, `${HEIGHT} ${WIDTH} -1`, ...rows, ''].join('\n') };
      },
      solve: (course) => solve(course, errandsIn(course), { random }),
      playAsPerson: (course, _, nerves) => playAsPerson(course, errandsIn(course), nerves),
    };
  },
  blindPlays,
  marksFrom: timeMarks,
};

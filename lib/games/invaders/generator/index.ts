/** Generates raids. */

import type { Course } from '@/lib/engine/course';
import type { LevelGenerator } from '@/lib/engine/generator';
import type { Hold } from '@/lib/engine/input';
import type { Marks } from '@/lib/engine/level';
import { roll, type RandomState } from '@/lib/engine/random';
import { play, type Result } from '@/lib/engine/run';
import { writeFields } from '@/lib/engine/text/header';
import { invaders } from '..';
import type { Level } from '../format/level';
import { blindPatterns, playBlind } from './blind';
import { flyAsAuthor, flyAsPerson, startRaid } from './flights';
import { designRaid } from './raid';

/** Whether the person aims, in each try. */
const TRIES = [false, false, true, true, true, true];

/** Every other pattern, which leaves one spot and one sweep of each length, with and without weapons. */
const PATTERNS = blindPatterns(32, true).filter((_, at) => at % 2 === 1 || at === 0);

/** Silver is never under this share of the solution's score, and blind play must stay below it. */
const LEAST_SILVER = 1 / 5;

/** The author's run, unless blind play wins or would earn silver. That is quicker to find, so it goes first. */
function solve(course: Course<Level>, dice: RandomState): Hold[] | null {
  let blindScore = 0;
  for (const pattern of PATTERNS) {
    const { outcome, score } = playBlind(course, pattern);
    if (outcome === 'won') return null;
    blindScore = Math.max(blindScore, score);
  }
  const holds = flyAsAuthor(course, dice);
  const score = holds ? play(invaders, startRaid(course), holds).score : 0;
  return blindScore < LEAST_SILVER * score ? holds : null;
}

function* blindPlays(course: Course<Level>): Generator<Hold[]> {
  for (const pattern of PATTERNS) {
    const holds: Hold[] = [];
    playBlind(course, pattern, holds);
    yield holds;
  }
}

const roundedDown = (score: number): number => 100 * Math.floor(score / 100);

/** Bronze is half the person's worst clear, silver near the best, and gold halfway on to the solution. */
function marksFrom(solution: Result, wins: readonly Result[]): Marks {
  const scores = wins.map(({ score }) => score);
  const clean = Math.min(0.85 * Math.max(...scores), solution.score / 2);
  const silver = Math.max(roundedDown(clean), roundedDown(LEAST_SILVER * solution.score) + 100);
  const bronze = roundedDown(Math.min(...scores, silver) / 2);
  return [roundedDown((silver + solution.score) / 2), silver, bronze];
}

export const generator: LevelGenerator<Level> = {
  design(dice, difficulty) {
    const { header, waves } = designRaid(dice, difficulty);
    const random = roll(dice, 0x1_0000_0000);
    return {
      write(marks) {
        const lines = writeFields({ ...header, medals: marks?.join(' ') });
        return { 'raid.txt': `${lines.join('\n')}\n\n${waves}\n` };
      },
      solve: (course) => solve(course, { random }),
      playAsPerson: (course, _, nerves) =>
        TRIES.map((careful) => flyAsPerson(course, careful, roll(nerves, 0x1_0000_0000))),
    };
  },
  blindPlays,
  marksFrom,
};

/** Generates raids. */

import type { Course } from '@/lib/engine/course';
import type { LevelGenerator } from '@/lib/engine/generator';
import type { Hold } from '@/lib/engine/input';
import type { Marks } from '@/lib/engine/level';
import { roll } from '@/lib/engine/random';
import { play, type Result } from '@/lib/engine/run';
import { invaders } from '..';
import type { Level } from '../format/level';
import { blindPatterns, playBlind } from './blind';
import { flyAsAuthor, flyAsPerson, startRaid } from './flights';
import { designRaid } from './raid';

/** Whether the person aims, in each try. */
const TRIES = [false, false, true, true, true, true];

/** Without the weapon button, these differ from a kept one only in firing on the way to a spot. */
const PATTERNS = blindPatterns(32, true).filter((_, at) => at % 2 === 1 || at === 0);

/** Silver is never under this share of the solution's score, and blind play must stay below it. */
const LEAST_SILVER = 1 / 5;

interface BlindRun {
  readonly holds: Hold[];
  readonly score: number;
}

function playAllBlind(course: Course<Level>): BlindRun[] {
  return PATTERNS.map((pattern) => {
    const holds: Hold[] = [];
    return { holds, score: playBlind(course, pattern, holds).score };
  });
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
        const fields = Object.entries(marks ? { ...header, medals: marks.join(' ') } : header);
        const lines = fields.map(([key, value]) => `${`${key}:`.padEnd(12)}${value}`);
        return { 'raid.txt': `${lines.join('\n')}\n\n${waves}\n` };
      },
      solve(course) {
        const holds = flyAsAuthor(course, { random });
        const least = holds ? LEAST_SILVER * play(invaders, startRaid(course), holds).score : 0;
        return playAllBlind(course).every(({ score }) => score < least) ? holds : null;
      },
      playAsPerson: (course, _, nerves) =>
        TRIES.map((careful) => flyAsPerson(course, careful, roll(nerves, 0x1_0000_0000))),
    };
  },
  blindPlays: (course) => playAllBlind(course).map(({ holds }) => holds),
  marksFrom,
};

/** Generates vaults. */

import { repeated, timeMarks, type LevelGenerator, type Try } from '@/lib/engine/generator';
import { DOWN, LEFT, RIGHT, UP, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { roll } from '@/lib/engine/random';
import { writeFields } from '@/lib/engine/text/header';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import type { Level } from '../format/level';
import { flyAsAuthor, flyAsPerson } from './flights';
import { HEIGHT, WIDTH } from './layout';
import { designVault } from './vault';

const PERSON_TRIES = 3;
/** By difficulty. A vault in which the person loses more is too hard for its day, and is not kept. */
const MOST_LOST_TRIES = [0, 0, 1, 1, 2, 2, 2];
/** A vault that can be won sooner is too slight. */
const SHORTEST_SOLUTION_TICKS = 38 * TICKS_PER_SECOND;
const BLIND_TICKS = 120 * TICKS_PER_SECOND;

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

    return {
      write(marks) {
        const fields = writeFields({ ...header, medals: marks?.join(' ') });
        return { 'vault.txt': [...fields, `${HEIGHT} ${WIDTH} -1`, ...rows, ''].join('\n') };
      },
      solve(course) {
        const holds = flyAsAuthor(course, jobs, { random });
        const ticks = holds?.reduce((sum, hold) => sum + hold.ticks, 0) ?? 0;
        return ticks >= SHORTEST_SOLUTION_TICKS ? holds : null;
      },
      playAsPerson(course, _, nerves) {
        const tries: Try[] = [];
        let spare = MOST_LOST_TRIES[difficulty - 1] ?? 0;
        while (tries.length < PERSON_TRIES) {
          const next = flyAsPerson(course, jobs, nerves);
          if (next.outcome !== 'won' && spare-- === 0) return [];
          tries.push(next);
        }
        return tries;
      },
    };
  },
  blindPlays,
  marksFrom: timeMarks,
};

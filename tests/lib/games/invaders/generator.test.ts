/** The designs of generated raids. `../generators.test.ts` proves whole levels. */

import { expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { invaders } from '@/lib/games/invaders';
import { generator } from '@/lib/games/invaders/generator';
import { MOTIFS } from '@/lib/games/invaders/generator/formations';

const raidsOf = (difficulty) =>
  Array.from({ length: 40 }, (_, random) => {
    const files = generator.design({ random }, difficulty).write(null);
    return readCourse(invaders, files).levels[0].level;
  });

test.each(Object.entries(MOTIFS))('%s hold whole sets, with mimics to fill them', (_, pictures) => {
  for (const picture of pictures) {
    const count = (letter) => picture.join('').split(letter).length - 1;
    const short = ['a', 'b', 'c'].reduce((sum, kind) => sum + ((3 - (count(kind) % 3)) % 3), 0);
    expect(short, picture.join(' ')).toBeLessThanOrEqual(count('C'));
  }
});

test('the easiest raids have no warden, mimic, re-form or boss', () => {
  for (const { rows, reform, event } of raidsOf(1).flatMap(({ waves }) => waves)) {
    expect(rows.flat().join('')).toMatch(/^[MWB]+$/);
    expect([reform, event]).toEqual([null, null]);
  }
});

test('the hardest raids end with a boss, and say which', () => {
  for (const { waves, about } of raidsOf(7)) {
    expect(['crab', 'serpent']).toContain(waves.at(-1).event);
    expect(about).toContain(waves.at(-1).event);
  }
});

/** The pieces that generated vaults are built from. */

import { expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { runner } from '@/lib/games/runner';
import { DIGGING_PIECES } from '@/lib/games/runner/generator/digging-pieces';
import { FALSE_PIECES, OPEN_PIECES } from '@/lib/games/runner/generator/open-pieces';
import { jobOf, mirrored, widthOf } from '@/lib/games/runner/generator/piece';
import { flyAsPerson } from '@/lib/games/runner/generator/flights';

/** Plays a piece between two ladders, with no enemies. The way out is at the top of the left one. */
function outcomeOf(piece, jobs) {
  const air = '.'.repeat(widthOf(piece));
  const rows = [
    `S${air}.`,
    ...piece.rows.map(
      (row, at) => `${at ? 'H' : 'S'}${row.replace(/[&0+]/g, '.')}${at ? 'H' : '.'}`,
    ),
    `H&${air.slice(1)}H`,
    '@'.repeat(air.length + 2),
  ];
  const header = `symbols: classic\n${rows.length} ${air.length + 2} -1`;
  const text = `${header}\n${rows.join('\n').replaceAll('.', ' ')}\n`;
  const course = readCourse(runner, { 'piece.txt': text });
  return flyAsPerson(course, jobs, { random: 1 }).outcome;
}

const bothWays = (pieces) =>
  pieces
    .flatMap((piece) => [piece, mirrored(piece)])
    .map((piece) => [piece.rows.join(' '), piece] as const);

test.each(bothWays(DIGGING_PIECES))('%s is robbed by its route, and not on foot', (_, piece) => {
  expect(outcomeOf(piece, [jobOf(piece, { column: 1, row: 1 })])).toBe('won');
  expect(outcomeOf(piece, [])).not.toBe('won');
});

test.each(bothWays([...FALSE_PIECES, ...OPEN_PIECES]))('%s is robbed on foot', (_, piece) => {
  expect(outcomeOf(piece, [])).toBe('won');
});

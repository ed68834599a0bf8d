import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInputs } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { pizza } from '@/lib/games/pizza';
import { seeded } from '@/tests/support/worlds';
import { mapText } from '../ride';
import { courseOf, edit, mapOf, read, SAMPLE, withGrid } from './sample';

const problem = (line, cause) => ({ line, message: expect.stringContaining(cause) });
const tips = (count) =>
  withGrid(['PN', ...'w'.repeat(count).match(/.{1,500}/g)]).replace('O(1,2)', 'tip');

test.each([
  [17, 'Unknown tile "?" in column 5', edit('x  N', '?  N')],
  [17, 'A tab, not spaces, in column 2', edit('P   x', 'P\tx')],
  [8, 'count is 4, but the legend has 5', edit('\n5\n', '\n4\n')],
  [8, 'count is 6, but the legend has 5', edit('\n5\n', '\n6\n')],
  [8, 'count (5) is missing', edit('\n5\n', '\n')],
  ...[...'EOSH'].map((letter) => [10, `"${letter}" is reserved`, edit(/w/g, letter)]),
  [9, 'A space or tab cannot name a tile', edit(/-/g, ' ')],
  [9, 'A space or tab cannot name a tile', edit(/-/g, '\t')],
  [10, '"w" is in the legend twice', edit(/-/g, 'w')],
  [10, '"Q(1,2)" is not a kind of tile', edit('O(1,2)', 'Q(1,2)')],
  [10, 'A block takes its place', edit('O(1,2)', 'O(1)')],
  [10, 'A block takes its place', edit('O(1,2)', 'O(-1,2)')],
  [10, '"imp" takes no numbers', edit('O(1,2)', 'imp(1)')],
  [10, '"trap" takes one number', edit('O(1,2)', 'trap(1,2)')],
  [10, '"platform" takes two numbers', edit('O(1,2)', 'platform(1.5,2)')],
  [10, 'The way of "belt" must be -1 for left or 1 for right', edit('O(1,2)', 'belt(0)')],
  [10, '"cannon" takes two numbers (way; delay, ticks)', edit('O(1,2)', 'cannon(1)')],
  [10, 'must be from 1 to 30', edit('O(1,2)', 'switch(31)')],
  [1, '"fly" is not a move; the moves are dash, wall-jump', `moves: dash fly\n${SAMPLE}`],
  [1, '"expert" takes yes or no', `expert: very\n${SAMPLE}`],
  [10, 'may be at most 180', edit('O(1,2)', 'bat(0,-181)')],
  [2, '"next" takes a path, a column and a row', edit(' (2, 3)', '')],
  [2, '"next" takes a path, a column and a row', edit('./maps/cellar', '')],
  [6, '"tilesize" takes two whole numbers', edit('(16, 16)', '16')],
  [3, 'not "music ./sound/caves"', edit('music:', 'music')],
  [4, '"music" already has another value, on line 1', `music: king\n${SAMPLE}`],
  [1, '"medals" takes gold, silver and bronze', `medals: 3 2 1\n${SAMPLE}`],
  [1, '"medals" takes gold, silver and bronze', `medals: 1 2\n${SAMPLE}`],
  [1, 'outside the 8 x 4 grid', `spawn: (8, 0)\n${SAMPLE}`],
  [1, 'inside a solid tile', `spawn: (0, 3)\n${SAMPLE}`],
  [17, 'No line with "_"', edit('_\n', '')],
  [1, 'No line with "_"', ''],
  [14, 'The grid after "_" is empty', withGrid(['', ''])],
  [14, 'Nowhere to start', withGrid(['xN', 'BB'])],
  [15, 'limit of 512 columns', withGrid(['P'.repeat(513)])],
  [271, 'limit of 256 rows', withGrid(Array(257).fill('PN'))],
  [18, 'limit of 1,000 entities', tips(1001)],
])('an error on line %i says: %s', (line, cause, text) => {
  expect(read(text)).toMatchObject({ levels: [], errors: [problem(line, cause)] });
});

test.each([
  [3, 'Unknown music', edit('sound/caves', 'polka'), { music: 'town' }],
  [4, 'Unknown background', edit('castle', 'moon'), { background: 'town' }],
  [5, 'Unknown tileset', edit('town', 'moon'), { tileset: 'town' }],
  [2, 'There is no map "./maps/attic"', edit('cellar', 'attic'), {}],
  [11, 'nothing at (40,9); using the solid default', edit('S(2,0)', 'S(40,9)'), {}],
  [1, '"author" is ignored', `author: Ana\n${SAMPLE}`, {}],
  [16, 'king in column 3 starts inside a wall', edit('O(1,2)', 'king').replace('w-', 'wB'), {}],
  [14, 'cannot be won', edit('x  N', 'x'), {}],
])('a warning on line %i says: %s', (line, cause, text, fallback) => {
  const warnings = [problem(line, cause)];
  expect(read(text)).toMatchObject({ levels: [fallback], errors: [], warnings });
});

test.each([
  ['@.D.N #####', 'The drift in column 3 needs "moves: dash" in the header'],
  ['@.|.N #####', 'The shutter in column 3 cannot be passed: no switch opens it'],
  ['..... ..... @x.L. #####', 'The slicer in column 4 cannot be passed: it takes two switches'],
  ['..... ..... @..A. #####', 'The captain in column 4 needs "moves: wall-jump"'],
  ['@.r.N #####', 'The crab in column 3 has no wall beside it'],
  ['@**.N #####', 'The golden slice in column 2 is not the only one'],
  ['@...N w####', 'The spawn is over water'],
])('%s is warned about: %s', (drawing, cause) => {
  const { warnings } = read(mapText(drawing, { legend: { L: 'slicer', A: 'captain' } }));
  expect(warnings[0].message).toContain(cause);
});

test('moves are read however they are spelled, and are part of the hash, as expert is', () => {
  const hashWith = (line) => courseOf(`${line}\n${SAMPLE}`).hash;
  expect(hashWith('Moves: Wall Jump; dash')).toBe(hashWith('moves: dash, wall-jump'));
  expect(hashWith('moves: none\nexpert: no')).toBe(hashWith(''));
  const lines = ['', 'moves: dash', 'moves: wall-jump', 'expert: yes'];
  expect(new Set(lines.map(hashWith)).size).toBe(lines.length);
});

test('a map may hold 1,000 entities', () => {
  expect(pizza.format.summarise(mapOf(tips(1000))).counts.tips).toBe(1000);
});

test('several mistakes are listed in line order, and a file of noise gets a short answer', () => {
  const text = edit('x  N', '?  N').replace('O(1,2)', 'O').replace('(16, 16)', 'big');
  expect(read(text).errors.map(({ line }) => line)).toEqual([6, 10, 17]);
  expect(read(`${'noise\n'.repeat(5000)}_`).errors).toHaveLength(50);
});

const WORDS = [
  ...'\n\r\t _:#(),-09PNBS\0\uFEFF',
  'king',
  'spawn: (1,1)\n',
  'constructor',
  '\u0301',
];
const scrap = fc.oneof(fc.constantFrom('', ...WORDS), fc.string({ unit: 'binary', maxLength: 2 }));
const mutated = fc
  .array(fc.tuple(fc.noBias(fc.nat(SAMPLE.length)), fc.nat(3), scrap), { maxLength: 3 })
  .map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLE),
  );

test('any text gives either errors on lines that it has, or a map that plays and writes back', () => {
  const inputs = parseInputs('right*20 right+jump*20', pizza.buttons);
  const check = (text) => {
    const { levels, errors } = read(text);
    expect(levels).toHaveLength(errors.length > 0 ? 0 : 1);
    const lines = text.split(/[\r\n]/).length;
    expect(errors.filter(({ line }) => line < 1 || line > lines)).toEqual([]);
    for (const map of levels) {
      expect(mapOf(pizza.format.write(map))).toEqual(map);
      expect(play(pizza, pizza.start(courseOf(text), { seed: 1 }), inputs).tick).toBeGreaterThan(0);
    }
  };
  const anyText = fc.oneof({ weight: 5, arbitrary: mutated }, fc.string({ unit: 'binary' }));
  fc.assert(fc.property(anyText, check), seeded(3000));
});

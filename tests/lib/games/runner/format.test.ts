import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { decodeText } from '@/lib/files/decode';
import { runner } from '@/lib/games/runner';
import { RESAVES } from '@/tests/support/resave';
import { seeded } from '@/tests/support/worlds';

const read = (text) => runner.format.read({ name: 'Board.txt', text }, []);
const file = (...lines) => `${lines.join('\n')}\n`;
const hashOf = (text, index) => readCourse(runner, { 'a.txt': text }, index).hash;

const GRID = ['#  * #', '#@H% #', '######'];
const OTHER = ['* +@', '####'];
const sizes = (text) =>
  read(text).levels.map(({ height, width, timeLimit }) => [height, width, timeLimit]);

describe('the three formats, told apart by content', () => {
  test('Board.txt is on house rules', () => {
    const [level] = read(file('1 13', '#H-*%@+?&$Pp ')).levels;
    expect(level.tiles.join(' ')).toBe(
      'brick ladder pole coin enemy player gift gift gift gift gift gift air',
    );
    expect(level.variant).toBe('house');
  });

  test('with ^ for floor, # is solid', () => {
    expect(read(file('1 4', '#^@*')).levels[0].tiles.slice(0, 2)).toEqual(['solid', 'brick']);
  });

  test('a classic file is on classic rules, and a row of guards is not a header', () => {
    const [level] = read(file(' 0  0', '#@H-$&XS')).levels;
    expect(level.tiles.slice(8).join(' ')).toBe(
      'brick solid ladder pole coin player falseBrick hiddenLadder',
    );
    expect([level.variant, level.enemies.length]).toEqual(['classic', 2]);
  });

  test('a corpus file is on classic rules', () => {
    const [level] = read('bB#-GEM.').levels;
    expect(level.tiles.join(' ')).toBe('brick solid ladder pole coin enemy player air');
    expect(level.variant).toBe('classic');
  });

  test('a classic file keeps its 28 x 16 when its lines are trimmed, and may hold several levels', () => {
    const level = [...Array(14).fill(''), '& $', '#'.repeat(27)];
    expect(sizes(file(...level))).toEqual([[16, 28, null]]);
    expect(sizes(file(...level, ...level))).toEqual([
      [16, 28, null],
      [16, 28, null],
    ]);
  });
});

describe('headers', () => {
  test.each([
    [['3 6 60'], 60],
    [['3', '6', '60'], 60],
    [['3', '6', '0'], null],
    [['3 6 -1'], null],
    [['3 6 0'], null],
    [['3 6'], null],
    [['6 3'], null],
    [['  3\t6,  60 '], 60],
    [['1', '3 6 60'], 60],
    [['1', '3 6'], null],
    [['1', '3', '6', '60'], 60],
    [['', '', '3 6 60', ''], 60],
    [['Level one', '// easy', '# made at home', '3 6 60'], 60],
    [[], null],
  ])('%j reads without a warning', (header, seconds) => {
    const text = file(...header, ...GRID);
    expect([sizes(text), read(text).warnings]).toEqual([[[3, 6, seconds]], []]);
  });

  test('one number is the side of a square, with or without a count before it', () => {
    for (const header of [['2'], ['1', '2']]) {
      expect(read(file(...header, '@*', '##'))).toMatchObject({
        levels: [{ width: 2 }],
        warnings: [],
      });
    }
  });

  test('where header and grid disagree, the grid wins with a warning', () => {
    const text = file('', '5 9 30', ...GRID);
    expect(sizes(text)).toEqual([[3, 6, 30]]);
    expect(read(text).warnings).toEqual([
      { line: 2, message: expect.stringContaining('3 rows of 6') },
    ]);
  });

  test('a wrong count of levels is a warning', () => {
    expect(read(file('4', '3 6 60', ...GRID)).warnings).toEqual([
      { line: 1, message: expect.stringContaining('4 levels, but it has 1') },
    ]);
  });
});

describe('several levels', () => {
  test.each([0, 1, 3])('are parted by %i empty lines', (count) => {
    const text = file('3 6 60', ...GRID, ...Array(count).fill(''), '2 4', ...OTHER, '', '');
    expect(sizes(text)).toEqual([
      [3, 6, 60],
      [2, 4, null],
    ]);
  });

  test('need no headers when an empty line parts them', () => {
    expect(sizes(file(...GRID, '', ...OTHER))).toEqual([
      [3, 6, null],
      [2, 4, null],
    ]);
  });

  test('are numbered by their place unless they state a number, and the hash covers it', () => {
    const twice = file('3 6', ...GRID, '3 6', ...GRID, 'number: 1', '3 6', ...GRID);
    expect(read(twice).levels.map(({ number }) => number)).toEqual([1, 2, 1]);
    expect(hashOf(twice, 2)).not.toBe(hashOf(twice, 1));
    expect(hashOf(twice, 3)).toBe(hashOf(twice, 1));
  });

  test('read the same however an editor saves them, rows of spaces included', () => {
    const text = file(
      '2',
      '5 6 60',
      '      ',
      GRID[0],
      '      ',
      ...GRID.slice(1),
      '',
      '2 4',
      ...OTHER,
    );
    expect(sizes(text)).toEqual([
      [5, 6, 60],
      [2, 4, null],
    ]);
    for (const [how, save] of RESAVES)
      expect(read(decodeText(save(text))), how).toEqual(read(text));
  });
});

describe('mistakes', () => {
  test('an unknown symbol is air, with a warning', () => {
    const { levels, warnings } = read(file('2 4', '@ *Q', '####'));
    expect(levels[0].tiles[3]).toBe('air');
    expect(warnings).toEqual([{ line: 2, message: 'Unknown symbol "Q" in column 4; it is air' }]);
  });

  test('a second player is ignored, with a warning', () => {
    const { levels, warnings } = read(file('1 3', '@*@'));
    expect([levels[0].tiles[2], warnings.length]).toEqual(['air', 1]);
  });

  test.each([
    [file('3 6', ...GRID, '', '2 3', '* %', '###'), 7, 'no player (@)'],
    [file('2 3', '@ &', '###'), 2, 'no coin (*)'],
    [file('..G', 'bbb'), 1, 'no player (M)'],
    [file('0 $', '#@@'), 1, 'no player (&)'],
    [file('3 6', ...GRID, '4 4 30'), 5, 'No grid follows'],
    [file('enemies: dragon', ...GRID), 1, 'not "dragon"'],
    [file('enemies: hunter hunter', ...GRID), 1, 'names 2, but the grid has 1'],
    [file('rules: mine', ...GRID), 1, 'house, classic'],
    [file('number: 0', ...GRID), 1, 'from 1 to 999'],
    ['', 1, 'no level'],
    [file(`@*${'#'.repeat(511)}`), 1, '512 columns'],
    [file('@*', ...Array(256).fill('##')), 257, '256 rows'],
    [file('@*', ...Array(3).fill('%'.repeat(400))), 1, '1,000 entities'],
    [file(...Array(501).fill('1 2\n@*')), 1002, '500 levels'],
  ])('error %#, on its line', (text, line, cause) => {
    expect(read(text).errors).toEqual([{ line, message: expect.stringContaining(cause) }]);
  });
});

test('the hash covers play, and not names or dialect', () => {
  const classic = hashOf(file('&H$0', '#@@#'));
  expect(hashOf(file('name: Mine', 'M#GE', 'bBBb'))).toBe(classic);
  expect(hashOf(file('rules: classic', '2 4', '@H*%', '^##^'))).toBe(classic);
  expect(hashOf(file('2 4', '@H*%', '^##^'))).not.toBe(classic);
  expect(hashOf(file('2 4 30', '&H$0', '#@@#'))).not.toBe(classic);
});

test('any text is read without throwing, and any level reads back as it was written', () => {
  const symbols = fc.constantFrom(...'  ###HH-*%@+$&0XS^bG.12\n\n');
  fc.assert(
    fc.property(fc.string({ unit: symbols, maxLength: 80, size: 'max' }), (text) => {
      const { levels, errors } = read(text);
      for (const level of errors.length === 0 ? levels : []) {
        const guards = level.tiles.filter((tile) => tile === 'enemy').length;
        const isCrowded = level.variant === 'classic' && level.gifts.length === 0 && guards > 5;
        expect(read(runner.format.write(level))).toEqual({
          levels: [level],
          errors: [],
          warnings: isCrowded
            ? [expect.objectContaining({ message: expect.stringContaining('guards') })]
            : [],
        });
      }
    }),
    seeded(1500),
  );
});

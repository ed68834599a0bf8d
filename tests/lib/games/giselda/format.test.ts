import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { giselda } from '@/lib/games/giselda';
import { area, room } from './tiny';

const { format } = giselda;
const read = (files) =>
  format.folder!.read(
    'keep',
    Object.entries<string>(files).map(([name, text]) => ({ name, text })),
  );

const FILES = {
  '0-0.txt': area('wwuww wc1.w wwwww'),
  '1-0.txt': area('wwwww w..Uw wwdww'),
  'dungeon.txt':
    'name: The Keep\nmedals: 1 2 3\n\narea: 0-0\ntitle: Porch\nlook: Cave\nsign1: Go north.\n',
};

const STAIRS = { '1-0.txt': area('wwwww w>.Uw w...w wwdww') };

describe('a dungeon', () => {
  test('takes its name, titles, looks and signs from dungeon.txt', () => {
    expect(read(FILES)).toMatchObject({
      errors: [],
      warnings: [],
      levels: [
        {
          name: 'The Keep',
          marks: [1, 2, 3],
          areas: [
            { title: 'Porch', look: 'cave', signs: { 1: 'Go north.' } },
            { title: '', look: null },
          ],
        },
      ],
    });
  });

  test('reads back the same from the folder and from the one text that it writes', () => {
    const { levels } = read(FILES);
    expect(format.folder!.read('other', format.folder!.write(levels[0]!)).levels).toEqual(levels);
    expect(format.read({ name: 'one.txt', text: format.write(levels[0]!) }, []).levels).toEqual(
      levels,
    );
  });

  test('has a hash that follows play, and not words or decoration', () => {
    const hashOf = (changes) => readCourse(giselda, { ...FILES, ...changes }).hash;
    const dressed = FILES['0-0.txt'].replace('w', 't').replace(' ', '.');
    expect(hashOf({ 'dungeon.txt': 'name: Other', '0-0.txt': dressed })).toBe(hashOf({}));
    expect(hashOf({ '1-0.txt': FILES['1-0.txt'].replace('U', 'V') })).not.toBe(hashOf({}));
  });

  test('has a hash that follows its kit, wiring and prices, and not its darkness', () => {
    const notes = [
      '',
      'kit: bow',
      'hearts: 4',
      'area: 0-0\nswitches: 1-0',
      'area: 0-0\nprices: key 1',
    ];
    const hashOf = (text) => readCourse(giselda, { ...FILES, 'dungeon.txt': text }).hash;
    expect(new Set(notes.map(hashOf)).size).toBe(notes.length);
    expect(hashOf('hearts: 3\narea: 0-0\ndark: yes')).toBe(hashOf(''));
    expect(hashOf('KIT: Bow,  bombs')).toBe(hashOf('kit: bombs bow'));
  });

  test('is not mistaken for prose, nor prose for it', () => {
    expect(format.resemblance(room('c.e'))).toBeGreaterThan(0.6);
    expect(format.resemblance('how we drew the world')).toBe(0);
  });
});

describe('a mistake is reported with its file and line', () => {
  test.each([
    [{ '1-0.txt': 'www\nw#w' }, '1-0.txt:2: Unknown tile "#" in column 2'],
    [{ '1-0.txt': `w\n${'w'.repeat(81)}` }, '1-0.txt:2: The area is over the limit of 80 columns'],
    [{ '1-0.txt': 'w\n'.repeat(51) }, '1-0.txt:51: The area is over the limit of 50 rows'],
    [{ '1-0.txt': '\nc' }, '1-0.txt:2: The dungeon already has a start'],
    [
      { '1-0.txt': `${'e'.repeat(80)}\n`.repeat(13) },
      '1-0.txt:13: The area is over the limit of 1000 entities',
    ],
    [{ '01-0.txt': 'w' }, '01-0.txt:1: "1-0.txt" is the same area'],
    [{ 'hall.txt': 'w' }, 'hall.txt:1: "hall.txt" is not named <north>-<east>.txt'],
    [{ 'dungeon.txt': 'area: 0-0\nlook: moon' }, 'dungeon.txt:2: "moon" is no look'],
    [{ 'dungeon.txt': 'kit: bow spoon' }, 'dungeon.txt:1: "spoon" is no item'],
    [{ 'dungeon.txt': 'hearts: 9' }, 'dungeon.txt:1: "hearts" takes a whole number from 1 to 8'],
    [{ 'dungeon.txt': 'area: 0-0\ndark: very' }, 'dungeon.txt:2: "dark" takes yes or no'],
    [{ 'dungeon.txt': 'area: 0-0\nswitches: 9-9' }, 'dungeon.txt:2: There is no area "9-9"'],
    [{ 'dungeon.txt': 'area: 0-0\nprices: spoon 3' }, 'dungeon.txt:2: "spoon" is no pickup'],
    [{ 'dungeon.txt': 'area: 0-0\nprices: heart' }, 'dungeon.txt:2: "heart" takes a whole number'],
    [{ 'dungeon.txt': 'area: 0-0\nstairs: up' }, 'dungeon.txt:2: "stairs" takes an area'],
    [
      { 'dungeon.txt': 'area: 0-0\nstairs: 1-0' },
      '0-0.txt:1: dungeon.txt gives this area "stairs"',
    ],
    [STAIRS, '1-0.txt:5: The stairs lead nowhere'],
    [{ '1-0.txt': area('wwwww w>>Uw wwdww') }, '1-0.txt:5: An area can have only one'],
    [
      { ...STAIRS, 'dungeon.txt': 'area: 1-0\nstairs: 8-8' },
      '1-0.txt:5: The stairs lead to 8-8.txt, which is missing',
    ],
    [
      { ...STAIRS, 'dungeon.txt': 'area: 1-0\nstairs: 0-0' },
      '1-0.txt:5: The stairs lead to 0-0.txt, which has no stairs',
    ],
    [
      { '1-0.txt': area('wwwww w>.Uw wwdww'), 'dungeon.txt': 'area: 1-0\nstairs: 0-0' },
      '1-0.txt:5: The hero needs 5 columns by 3 rows of floor just below',
    ],
    [
      { '0-0.txt': `${'w'.repeat(80)}\n`.repeat(50) },
      '0-0.txt:1: The hero, 5 columns by 3 rows, has no floor',
    ],
  ])('error %#', (changes, message) => {
    const { errors, levels } = read({ ...FILES, ...changes });
    expect([errors[0]?.message, levels]).toEqual([expect.stringContaining(message), []]);
  });

  test.each([
    [
      { '1-0.txt': area('wwwww w..Ur wwdww') },
      '1-0.txt:4: The exit "r" leads to 1-1.txt, which is missing',
    ],
    [{ '7-7.txt': 'w' }, '7-7.txt:1: No exit leads to this area'],
    [{ 'dungeon.txt': 'name: Keep' }, '0-0.txt:5: The sign "1" is blank'],
    [{ '1-0.txt': area('wwwww wz.Uw wwdww') }, '1-0.txt:5: The elder is silent'],
    [{ '1-0.txt': area('wwwww w+.Uw wwdww') }, '1-0.txt:4: These pegs never move'],
    [
      { 'dungeon.txt': `${FILES['dungeon.txt']}prices: key 5` },
      '0-0.txt:1: "prices" names the key, but this area has none',
    ],
    [{ '1-0.txt': area('wwwww w...w wwdww') }, '0-0.txt:1: There is no enemy to defeat'],
  ])('warning %#', (changes, message) => {
    const { errors, warnings } = read({ ...FILES, ...changes });
    expect([errors, warnings.map((each) => each.message)]).toEqual([
      [],
      [expect.stringContaining(message)],
    ]);
  });

  test('more than 256 areas are refused', () => {
    const files = Object.fromEntries(
      Array.from({ length: 257 }, (_, east) => [`0-${east}.txt`, 'w']),
    );
    expect(read(files).errors[0]?.message).toContain('256 areas');
  });
});

/** Files of several classic levels, as people join and save them. */

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { asSaved, readPlayed, withFirstReading } from '@/lib/engine/readings';
import { runner } from '@/lib/games/runner';
import { seeded } from '@/tests/support/worlds';

const [WIDTH, HEIGHT] = [28, 16];
const EMPTY = ' '.repeat(WIDTH);

/** A level with the runner on `row`, and with `empty` rows that hold nothing. */
function levelWith(row, empty = []) {
  return Array.from({ length: HEIGHT }, (_, each) => {
    if (each === row) return ' &   $'.padEnd(WIDTH);
    if (each === row + 1) return '#'.repeat(WIDTH);
    return empty.includes(each) ? EMPTY : `${' '.repeat(each)}H`.padEnd(WIDTH);
  });
}

const JOINS = {
  nothing: (levels) => levels.flat(),
  'an empty line': (levels) => levels.flatMap((rows) => ['', ...rows]).slice(1),
  'an empty line after each': (levels) => levels.flatMap((rows) => [...rows, '']),
  'two empty lines': (levels) => levels.flatMap((rows) => ['', '', ...rows]).slice(2),
  titles: (levels) => levels.flatMap((rows, place) => [`Level ${place + 1}`, ...rows]),
  'titles and empty lines': (levels) =>
    levels.flatMap((rows, place) => ['', `Level #${place + 1}`, '', ...rows]).slice(1),
  numbers: (levels) => levels.flatMap((rows, place) => [`00${place + 1}`, ...rows, '']),
  'titles in any script': (levels) =>
    levels.flatMap((rows, place) => [
      ['Уровень 1', '=== 2 ===', '[3]', '# 4', 'THE END'][place % 5],
      ...rows,
    ]),
  'lines of dashes': (levels) => levels.flatMap((rows) => ['-'.repeat(WIDTH), ...rows]).slice(1),
  'an empty line, with every other level trimmed': (levels) =>
    levels
      .flatMap((rows, place) => ['', ...rows.map((row) => (place % 2 ? row.trimEnd() : row))])
      .slice(1),
  'lines of sizes': (levels) => levels.flatMap((rows) => ['16 28', ...rows, '']),
};

const save = (lines, isTrimmed) =>
  lines.map((line) => `${isTrimmed ? line.trimEnd() : line}\n`).join('');
const read = (text) => runner.format.read({ name: 'pack.txt', text }, []);
const gridsOf = ({ levels }) => levels.map(({ width, tiles }) => `${width} ${tiles}`);
const alone = (levels) => levels.flatMap((rows) => gridsOf(read(save(rows, false))));

function everyWayOfSaving(levels) {
  const expected = alone(levels);
  test('each reads the same in a trimmed file of its own', () => {
    expect(levels.flatMap((rows) => gridsOf(read(save(rows, true))))).toEqual(expected);
  });
  describe.each([false, true])('trimmed: %s', (isTrimmed) => {
    test.each(Object.keys(JOINS))('joined by %s, they read the same with no doubt', (join) => {
      const reading = read(save(JOINS[join](levels), isTrimmed));
      expect(gridsOf(reading)).toEqual(expected);
      const doubts = reading.warnings.filter(({ message }) => !message.includes('guards'));
      expect([reading.errors, doubts]).toEqual([[], []]);
    });
  });
}

describe('levels with empty rows at the top, in the middle and at the bottom', () => {
  everyWayOfSaving([
    levelWith(14, [0, 1, 2, 7]),
    levelWith(3, [5, 6, 15]),
    ...Array(4).fill(levelWith(14)),
    levelWith(1, [0, 14, 15]),
    levelWith(9, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
  ]);
});

const outside = process.env.OUTSIDE_LEVELS && path.join(process.env.OUTSIDE_LEVELS, 'runner-demos');
if (outside) {
  describe("other authors' levels", () => {
    const names = readdirSync(outside).filter((name) => name.endsWith('.json'));
    everyWayOfSaving(
      names.map((name) => JSON.parse(readFileSync(path.join(outside, name), 'utf8')).level),
    );
  });
}

test('however unevenly levels are spaced, they read right or the file says that it is unclear', () => {
  const emptyRows = fc.subarray([0, 1, 2, 5, 6, 11, 12]);
  const level = fc.tuple(fc.constantFrom(3, 8, 14), emptyRows, fc.integer({ min: 1, max: 3 }));
  const property = fc.property(
    fc.array(level, { minLength: 2, maxLength: 6 }),
    fc.boolean(),
    (parts, isTrimmed) => {
      const levels = parts.map(([row, empty]) => levelWith(row, empty));
      const lines = levels.flatMap((rows, place) => [...rows, ...Array(parts[place][2]).fill('')]);
      const reading = read(save(lines, isTrimmed));
      const isUnclear =
        isTrimmed && reading.warnings.some(({ message }) => message.includes('16 28'));
      if (!isUnclear) expect(gridsOf(reading)).toEqual(alone(levels));
    },
  );
  fc.assert(property, seeded(300));
});

test('a level of 15 rows, which may have lost an empty one, is warned of', () => {
  expect(read(save(levelWith(13).slice(0, 15), true)).warnings).toEqual([
    { line: 1, message: expect.stringContaining('has 15 rows, but such levels usually have 16') },
  ]);
});

test('small and tall levels are parted at the empty line between them', () => {
  const small = ['& $', '###'];
  const tall = [...levelWith(3), ...Array(4).fill('H')];
  const { levels } = read(save([...small, '', ...tall, '', ...small], false));
  expect(levels.map(({ height }) => height)).toEqual([2, 20, 2]);
});

describe('what 1.0.0 stored', () => {
  const files = { 'pack.txt': save(JOINS['an empty line'](Array(3).fill(levelWith(14))), false) };
  const heights = (text) => read(text['pack.txt']).levels.map(({ height }) => height);
  /** Of the third level, as release 1.0.0 gives it. */
  const HASH = '7af6c3b45e1aea1bc117c03a36a16af6b81b7c9b8dd13b4468d021598a389e14';

  test('a link or a saved level is cut as it was then, and a new one is cut right', () => {
    expect(heights(asSaved(runner, { files }).files)).toEqual([16, 15, 18]);
    expect(heights(asSaved(runner, { files, rules: 1 }).files)).toEqual([16, 16, 16]);
  });

  test("a replay's level is read in the way that gives its hash", () => {
    const today = readCourse(runner, files, 3).hash;
    expect(today).not.toBe(HASH);
    for (const hash of [HASH, today]) {
      expect(readPlayed(runner, { files, index: 3 }, hash).course.hash).toBe(hash);
    }
  });

  test('a file that reads the same either way is left as it is', () => {
    const plain = { 'one.txt': save(levelWith(14), false) };
    expect(withFirstReading(runner, plain)).toBe(plain);
  });
});

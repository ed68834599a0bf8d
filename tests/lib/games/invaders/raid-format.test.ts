import { expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { invaders } from '@/lib/games/invaders';

const read = (text) => invaders.format.read({ name: 'raid.txt', text }, []);
const hash = (text) => readCourse(invaders, { 'raid.txt': text }).hash;
const PLAIN = 'wave:\nM.W\n';

test('a wave alone is a raid, with every weapon and no bunkers', () => {
  const waves = [{ path: 'swoop', reform: null, event: null, rows: [['M', null, 'W']] }];
  expect(read(PLAIN).levels).toMatchObject([
    { weapons: ['fan', 'lance', 'burst'], bunkers: 0, waves },
  ]);
});

test("a key of the other kind of stage is a warning, as it was in a formation's header before", () => {
  expect(read(`drop: 8\n${PLAIN}`)).toMatchObject({ errors: [], warnings: [{ line: 1 }] });
  const text = 'wave: 3\nweapons: fan\nformation:\n111';
  expect(read(text).warnings).toHaveLength(2);
  expect(hash(text)).toBe(hash('formation:\n111'));
});

test.each([
  ['wave: spiral\nM', 1, '"wave" takes swoop, loop'],
  ['wave: loop snake\nM', 1, 'both "loop" and "snake"'],
  ['wave: crab serpent', 1, 'both "crab" and "serpent"'],
  ['wave: bonus roll\nM', 1, 'cannot "roll"'],
  [`${PLAIN}wave: loop\n...`, 3, 'no raiders and no boss'],
  ['wave:\nM1', 2, 'Unknown tile "1" in column 2'],
  [`wave:\nM\n${'M'.repeat(12)}`, 3, 'at most 11 raiders wide'],
  [`wave:\n${'M\n'.repeat(7)}`, 8, 'at most 6 rows'],
  [`wave: crab\n${'M\n'.repeat(4)}`, 5, 'with a boss has at most 3 rows'],
  [PLAIN.repeat(13), 25, 'at most 12 waves'],
  [`${PLAIN}bombs: 50`, 3, 'goes above the first "wave:"'],
  [`weapons: laser\n${PLAIN}`, 1, '"weapons" takes fan, lance, burst, none'],
  [`dives: 0\n${PLAIN}`, 1, 'from 25 to 400'],
  ['formation:\n111\nwave: loop', 3, 'but not both'],
])('%j is refused on line %i: %s', (text, line, cause) => {
  expect(read(text).errors).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test('the hash ignores case, order of words, padding and defaults spelled out', () => {
  expect(hash('sky: rift\nweapons: burst, FAN lance\nWave: Roll, swoop\n  .m w.\n...')).toBe(
    hash('wave: roll\nM.W'),
  );
});

test('the hash covers every rule, word and raider', () => {
  const texts = [
    PLAIN,
    PLAIN + PLAIN,
    'wave:\nMW',
    ...['loop', 'close', 'bonus', 'crab'].map((word) => `wave: ${word}\nM.W`),
    ...['weapons: fan', 'bunkers: 1', 'bombs: 99', 'dives: 99', 'endless: yes'].map(
      (rule) => `${rule}\n${PLAIN}`,
    ),
  ];
  expect(new Set(texts.map(hash)).size).toBe(texts.length);
});

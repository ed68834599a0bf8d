import { expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { invaders } from '@/lib/games/invaders';

const read = (text) => invaders.format.read({ name: 'raid.txt', text }, []);
const hash = (text) => readCourse(invaders, { 'raid.txt': text }).hash;
const PLAIN = 'formation:\n3.3\n111\n';

test('a formation alone is a stage, with the rules of the arcade', () => {
  const settings = { bunkers: 4, drop: 0, bombs: 100, saucer: true, mothership: 0, endless: false };
  const formation = [['3', null, '3'], [...'111']];
  expect(read(PLAIN).levels).toMatchObject([{ name: 'raid', ...settings, formation }]);
});

test("a mothership takes the saucer's place, and needs no invaders", () => {
  expect(read('mothership: 5\nformation:').levels).toMatchObject([{ saucer: false }]);
});

test('an unknown key is a warning', () => {
  expect(read(`bunker: 2\n${PLAIN}`)).toMatchObject({ errors: [], warnings: [{ line: 1 }] });
});

test.each([
  ['name: Raid\n111', 2, 'No "formation:" line'],
  ['formation: 111\n111', 1, 'on the lines after'],
  [`name: Raid\nfour bunkers\n${PLAIN}`, 2, 'Expected "key: value"'],
  [`drop: 8\ndrop: 16\n${PLAIN}`, 2, 'already has another value'],
  [`medals: 1 2 3\n${PLAIN}`, 1, 'largest first'],
  [`bunkers: 9\n${PLAIN}`, 1, 'from 0 to 8'],
  [`drop: -8\n${PLAIN}`, 1, 'from 0 to 120'],
  [`bombs: 1.5\n${PLAIN}`, 1, 'from 0 to 400'],
  [`mothership: yes\n${PLAIN}`, 1, 'from 0 to 99'],
  [`saucer: maybe\n${PLAIN}`, 1, 'yes or no'],
  [`sky: pink\n${PLAIN}`, 1, 'one of dusk, night'],
  [`endless: 3\n${PLAIN}`, 1, 'yes or no'],
  [`mothership: 5\nsaucer: yes\n${PLAIN}`, 2, 'cannot share a stage'],
  ['formation:\n111\n1X1', 3, 'Unknown tile "X" in column 2'],
  ['formation:\n1\t1', 2, 'A tab'],
  ['formation:\n111\nbunkers: 2', 3, 'goes above "formation:"'],
  ['name: Raid\nformation:\n...', 2, 'no invaders and no mothership'],
  [`formation:\n1\n${'1'.repeat(13)}`, 3, 'at most 12 invaders wide'],
  [`formation:\n${'1\n'.repeat(9)}`, 10, 'only 8 rows fit'],
  [`drop: 112\n${PLAIN}`, 4, 'With a drop of 112'],
  [`endless: yes\nformation:\n${'1\n'.repeat(6)}`, 8, 'in an endless stage, only 5 rows'],
])('%j is refused on line %i: %s', (text, line, cause) => {
  expect(read(text).errors).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test.each([
  [
    'names, medals, hints and skies',
    `name: A\nabout: B\nmedals: 3 2 1\nhint: C\nsky: Storm\n${PLAIN}`,
  ],
  ['comments and blank lines', '# A\n\nformation:\n\n3.3\n// B\n111\n\n'],
  ['defaults spelled out', `BUNKERS: 4\nsaucer: on\n${PLAIN}`],
  ['spaces for gaps, indenting and padding', 'formation:\n  .3 3.\n  .111.\n  .....'],
])('the hash ignores %s', (_, text) => {
  expect(hash(text)).toBe(hash(PLAIN));
});

test('the hash covers every rule, and each invader and its place', () => {
  const settings = [
    'bunkers: 3',
    'drop: 8',
    'bombs: 99',
    'saucer: no',
    'mothership: 1',
    'endless: on',
  ];
  const formations = ['3.3\n112', '33.\n111', '...\n3.3\n111'];
  const texts = [
    PLAIN,
    ...settings.map((rule) => `${rule}\n${PLAIN}`),
    ...formations.map((rows) => `formation:\n${rows}`),
  ];
  expect(new Set(texts.map(hash)).size).toBe(texts.length);
});

test('breeds may be written in lower case', () => {
  expect(hash('formation:\nadp')).toBe(hash('formation:\nADP'));
});

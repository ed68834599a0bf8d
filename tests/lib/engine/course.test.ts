import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { rankedSeed, readCourse, levelSeed } from '@/lib/engine/course';
import { LIMITS } from '@/lib/engine/limits';
import { refusal } from '@/tests/support/refusals';
import { corridor, courseOf } from './corridor';

const playlist = (names) => ['game: corridor', ...names.map((name) => `play: ${name}`)].join('\n');
const tour = (...names) => readCourse(corridor, { a: '.', b: '..\n...', tour: playlist(names) });

test("a level's hash is the SHA-256 of its game and canonical form, and begins with its seed", () => {
  const hash = createHash('sha256').update('corridor\n..x').digest();
  expect(courseOf('..x')).toMatchObject({ hash: hash.toString('hex'), campaign: false });
  expect(rankedSeed(courseOf('..x'))).toBe(hash.readUInt32BE());
});

test('an index picks one level of a file, counting from 1', () => {
  expect(readCourse(corridor, { b: '..\n...' }, 2).hash).toBe(courseOf('...').hash);
  expect(() => readCourse(corridor, { b: '..\n...' }, 3)).toThrow(refusal('unknown', 'only 2'));
});

test('a campaign plays every level of each file that it names, in order', () => {
  const { levels, campaign } = tour('b', 'a', 'a');
  expect(levels.map(({ level }) => level.cells)).toEqual(['..', '...', '.', '.']);
  expect(campaign).toBe(true);
});

test("a campaign's hash covers its levels and their order, and not their names", () => {
  const courses = [tour('a', 'b'), tour('b', 'a'), tour('a'), courseOf('.')];
  expect(new Set(courses.map(({ hash }) => hash)).size).toBe(4);
  expect(readCourse(corridor, { other: playlist(['z']), z: '.' }).hash).toBe(tour('a').hash);
});

test('on the ranked seed a stage rolls as it does alone, and on another it does not', () => {
  const course = tour('b', 'a');
  const alone = rankedSeed(courseOf('.'));
  expect(levelSeed(course, course.levels[2], rankedSeed(course))).toBe(alone);
  expect(levelSeed(course, course.levels[2], 1)).not.toBe(alone);
});

test.each([
  ['Expected one level file', {}],
  ['Expected one level file', { a: '.', b: '.' }],
  ['a:1: Unknown cell', { a: '?' }],
  ['a:1: Unknown cell', { tour: playlist(['a']), a: '?' }],
  ['"constructor" is missing', { tour: playlist(['constructor']) }],
  ['not a campaign for Corridor', { tour: 'game: other\nplay: a', a: '.' }],
])('files are refused with: %s', (cause, files) => {
  expect(() => readCourse(corridor, files)).toThrow(refusal('malformed', cause));
});

test("a course's files share one limit of 8 MiB", () => {
  const half = '.'.repeat(LIMITS.levelBytes / 2);
  const files = { tour: playlist(['a', 'b']), a: half, b: half };
  expect(() => readCourse(corridor, files)).toThrow(refusal('too-large', '8 MiB'));
});

/** Requests that cost a server far more than their size suggests, or are as large as it takes. */

import { rankedSeed, readCourse } from '@/lib/engine/course';
import { LIMITS } from '@/lib/engine/limits';
import { makeReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';

const MIB = 1024 * 1024;

const TINY = '& $\n###\n';
export const withNewlines = (text) => text.padEnd(LIMITS.levelBytes - 1024, '\n');

/** A Vault Runner level with 1,000 enemies, which cannot reach the runner. */
export const CROWDED = [
  'rules: house',
  'symbols: board',
  '@ *',
  ...Array.from({ length: 10 }, () => ['#'.repeat(200), '% '.repeat(100)]).flat(),
  '#'.repeat(200),
].join('\n');

async function replayWith(files, inputs = 'right*200', played = files) {
  const game = await loadGame('runner');
  const course = readCourse(game, played);
  return { ...makeReplay(game, 'custom', course, rankedSeed(course), []), inputs, files };
}

const bodyOf = async (...args) =>
  JSON.stringify({ name: 'Heavy', replay: await replayWith(...args) });
const tiny = { 'tiny.txt': TINY };
const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [n.toString(36), '']));

/** Each is a body for `POST /api/levels`, and words of the refusal that it must get. */
export const REFUSED = {
  'nested brackets': [async () => '['.repeat(8 * MIB) + ']'.repeat(8 * MIB), 'limit of 32 levels'],
  'a million empty lists': [async () => `[${'[],'.repeat(5 * MIB)}[]]`, 'limit of 10,000 values'],
  'a million empty files': [() => bodyOf(many(1_000_000), 'right', tiny), 'limit of 10,000 values'],
  '2,001 files': [() => bodyOf(many(2001), 'right', tiny), 'limit of 2,000 files'],
  'a file name of 15 MiB': [
    () => bodyOf({ ['n'.repeat(15 * MIB)]: TINY }, 'right', tiny),
    'limit of 255 characters',
  ],
  'a file name of 256 characters': [
    () => bodyOf({ ['n'.repeat(256)]: TINY }),
    'limit of 255 characters',
  ],
  'a million lines': [
    () => bodyOf({ 'a.txt': '//\n'.repeat(MIB) }, 'right', tiny),
    'limit of 250,000 lines',
  ],
  'a million tags': [
    () => bodyOf({ 'a.xml': '<a/>'.repeat(MIB) }, 'right', tiny),
    'limit of 100,000 tags',
  ],
  'a run of over two hours': [() => bodyOf(tiny, 'idle*432001'), 'limit of 432,000 ticks'],
};

/** These are within every limit. */
export const TAKEN = {
  '8 MiB of newlines': () => bodyOf({ 'tiny.txt': withNewlines(TINY) }),
  '1,000 enemies': () => bodyOf({ 'crowd.txt': CROWDED }, 'idle*900 right*60'),
};

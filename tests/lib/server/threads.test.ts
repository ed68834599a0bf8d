import { afterEach, expect, it } from 'vitest';
import { startThreads } from '@/lib/server/verification/threads';
import { setVerifier } from '@/lib/server/verification/verify';
import { rerun } from '@/lib/server/verification/rerun';
import { board, post, winAfter } from './client';
import { LEVELS, useSandbox } from './sandbox';

const sandbox = useSandbox();

/** A verifier that never finishes a run that begins by waiting, and refuses any other. */
const STUCK = `export function rerun({ replay }) {
  while (replay.inputs.startsWith('idle'));
  return { refused: 'unqualified', message: 'Seen' };
}`;

let threads;

afterEach(() => (setVerifier(undefined), threads?.close()));

it('answers 503 past the queue and the time limit, and then serves again', async () => {
  const lane = { threads: 1, queue: 1, limitMs: 2000 };
  threads = startThreads(await sandbox.write('rerun.mjs', STUCK), { short: lane, long: lane });
  setVerifier(threads.verify);

  const body = { name: 'Ada', replay: await winAfter(1) };
  const answers = await Promise.all([post(body), post(body), post(body)]);
  expect(answers.map(({ status, headers }) => [status, headers.has('Retry-After')])).toEqual(
    Array(3).fill([503, true]),
  );
  const messages = await Promise.all(
    answers.map(async (each) => (await each.json()).error.message),
  );
  expect(messages.sort()).toEqual([
    'The run was not verified within the limit of 2 seconds',
    'The run was not verified within the limit of 2 seconds',
    'Too many runs are waiting to be verified',
  ]);
  expect((await board()).total).toBe(0);
  expect((await post({ name: 'Ada', replay: await winAfter(0) })).status).toBe(422);
});

/** A verifier that says which lane it is in and how many runs it has seen, or else overstays. */
const COUNTING = `let seen = 0;
export async function rerun({ replay, mostMs }) {
  if (mostMs && replay.inputs.startsWith('idle')) return { overstayed: true };
  await new Promise((resolve) => setTimeout(resolve, 5));
  return { refused: 'unqualified', message: (mostMs ? 'short ' : 'long ') + ++seen };
}`;

it('verifies runs in the order that they came, and moves one that overstays to the long lane', async () => {
  const lane = { threads: 1, queue: 20, limitMs: 20_000 };
  threads = startThreads(await sandbox.write('rerun.mjs', COUNTING), { short: lane, long: lane });
  const run = async (inputs, ticks = 1) =>
    (await threads.verify({ level: { files: {} }, replay: { inputs }, ticks })).message;
  const places = Array.from({ length: 12 }, (_, place) => `short ${place + 1}`);
  expect(await Promise.all(places.map(() => run('right')))).toEqual(places);
  expect([await run('idle'), await run('right', 100_000)]).toEqual(['long 1', 'long 2']);
});

it('stops playing a run whose time is up', async () => {
  threads = undefined;
  const task = {
    level: { files: { 'a.txt': LEVELS['01-stroll.txt'] } },
    replay: await winAfter(0),
  };
  expect(await rerun({ ...task, mostMs: -1 })).toEqual({ overstayed: true });
  expect(await rerun({ ...task, mostMs: 60_000 })).toMatchObject({ result: { outcome: 'won' } });
});

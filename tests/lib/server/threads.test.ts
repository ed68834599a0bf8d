import { afterEach, expect, it } from 'vitest';
import { startThreads } from '@/lib/server/verification/threads';
import { setVerifier } from '@/lib/server/verification/verify';
import { board, post, winAfter } from './client';
import { useSandbox } from './sandbox';

const sandbox = useSandbox();

/** A verifier that never finishes a run that begins by waiting, and refuses any other. */
const STUCK = `export function rerun({ replay }) {
  while (replay.inputs.startsWith('idle'));
  return { refused: 'unqualified', message: 'Seen' };
}`;

let threads;
afterEach(() => (setVerifier(undefined), threads.close()));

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

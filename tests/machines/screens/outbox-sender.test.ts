import { expect, test } from 'vitest';
import { fromPromise } from 'xstate';
import { outboxSenderChart } from '@/machines/screens/outbox-sender';
import { driverOf } from '../driver';

const { start, unused } = driverOf(outboxSenderChart);

const ALL_SENT = null;
const FAILED = 0;

/** Each answer is the result of one attempt: one of the above, or the wait that the server asks for. */
const queueRun = (answers, { moreQueued = false } = {}) =>
  start({
    actors: { flush: fromPromise(async () => answers.shift()) },
    guards: { hasSubmissions: () => moreQueued },
  }).send('posted');

async function expectAttemptAfter(run, ms) {
  expect([ms - 1, 1].map((step) => run.wait(step).state)).toEqual(['waiting', 'sending']);
  await run.settle();
}

test('it does nothing until a run is queued', () => {
  expect(start().send('cameOnline').wait(60_000).state).toBe('idle');
});

test('it waits twice as long after each failure, up to a minute', async () => {
  const run = queueRun([...Array(6).fill(FAILED), ALL_SENT]);
  for (const seconds of [2, 4, 8, 16, 32, 60, 60]) await expectAttemptAfter(run, seconds * 1000);
  expect(run.state).toBe('idle');
});

test('it waits as long as the server asks, and forgets that once all is sent', async () => {
  const run = queueRun([90_000, ALL_SENT, ALL_SENT]);
  await expectAttemptAfter(run, 2000);
  await expectAttemptAfter(run, 90_000);
  await expectAttemptAfter(run.send('posted'), 2000);
});

test('it tries at once when the network comes back', () => {
  expect(queueRun([ALL_SENT]).send('cameOnline').state).toBe('sending');
});

test('it goes round again for a run that was queued while it was sending', async () => {
  const run = queueRun([ALL_SENT], { moreQueued: true });
  await expectAttemptAfter(run, 2000);
  expect(run.state).toBe('waiting');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

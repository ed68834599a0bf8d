import { expect, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { signOutChart } from '@/machines/screens/sign-out';
import { driverOf } from '../driver';

const { start, unused } = driverOf(signOutChart);

const succeed = async () => undefined;
const fail = () => Promise.reject(new Error('The server cannot be reached'));

function ask({ flush = succeed, signOut = vi.fn(succeed), unsent = false } = {}) {
  const actors = { flush: fromPromise(flush), signOut: fromPromise(signOut) };
  return { run: start({ actors, guards: { hasUnsentRuns: () => unsent } }).send('asked'), signOut };
}

test('waiting runs are sent before the device is signed out', async () => {
  const { run, signOut } = ask();
  expect([run.state, signOut.mock.calls.length]).toEqual(['flushing', 0]);
  await run.settle();
  expect([run.state, signOut.mock.calls.length]).toEqual(['idle', 1]);
});

test.each([
  ['cancelled', 0],
  ['confirmed', 1],
])('with runs left it asks first, and the answer may be %s', async (answer, signOuts) => {
  const { run, signOut } = ask({ flush: fail, unsent: true });
  await run.settle();
  expect(run.state).toBe('confirming');
  run.send(answer);
  expect(signOut).toHaveBeenCalledTimes(signOuts);
});

test('a server that does not answer holds it up for five seconds', () => {
  const { run } = ask({ flush: () => new Promise(() => {}), unsent: true });
  expect([run.wait(4999).state, run.wait(1).state]).toEqual(['flushing', 'confirming']);
});

test('a sign-out that fails says so, and can be tried again', async () => {
  const { run } = ask({ signOut: vi.fn(succeed).mockImplementationOnce(fail) });
  await run.settle();
  expect(run.state).toBe('failed');
  await run.send('asked').settle();
  expect(run.state).toBe('idle');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

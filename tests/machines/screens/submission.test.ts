import { expect, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { submissionChart } from '@/machines/screens/submission';
import { driverOf } from '../driver';

const { start, unused } = driverOf(submissionChart);

/** `send` stands for the server, which ranks every run third unless told otherwise. */
function finishRun({
  name = 'Ada',
  isBest = true,
  skipped = false,
  send = vi.fn().mockResolvedValue({ rank: 3 }),
} = {}) {
  const actors = { send: fromPromise(({ input }) => send(input)) };
  return {
    run: start({
      input: { name },
      guards: { isBest: () => isBest, skippedBefore: () => skipped },
      actors,
    }),
    send,
  };
}

test("a named player's best is sent without a question", async () => {
  const { run, send } = finishRun();
  expect([run.state, send.mock.calls]).toEqual(['sending', [['Ada']]]);
  await run.settle();
  expect([run.state, run.context.placing.rank]).toEqual(['settled.entered', 3]);
});

test('a run that is not their best is not sent', () => {
  const { run, send } = finishRun({ isBest: false });
  expect([run.state, send.mock.calls]).toEqual(['settled.notBest', []]);
});

test('nothing is sent until a new player gives a name', () => {
  const { run, send } = finishRun({ name: null });
  expect([run.state, send.mock.calls]).toEqual(['naming', []]);
  run.send({ type: 'named', name: 'Bo' });
  expect([run.takeActions(), send.mock.calls]).toEqual([[['signRun', 'Bo']], [['Bo']]]);
});

test('a player who skips the name is not asked again, and can still give one', () => {
  const { run } = finishRun({ name: null });
  expect([run.send('cancelled').state, run.takeActions()]).toEqual([
    'settled.skipped',
    ['rememberSkip'],
  ]);
  const next = finishRun({ name: null, skipped: true });
  expect(next.run.state).toBe('settled.skipped');
  next.run.send('switchAsked', { type: 'named', name: 'Bo' });
  expect(next.send.mock.calls).toEqual([['Bo']]);
});

test('switching name sends the run again under the new one', async () => {
  const { run, send } = finishRun();
  await run.settle();
  run.send('switchAsked', { type: 'named', name: 'Bo' });
  expect(send.mock.calls).toEqual([['Ada'], ['Bo']]);
});

test('a run that an account takes over asks for its place again', async () => {
  const send = vi.fn().mockResolvedValueOnce({ fairRank: null }).mockResolvedValue({ fairRank: 2 });
  const { run } = finishRun({ send });
  await run.settle();
  await run.send('ownerChanged').settle();
  expect([run.state, run.context.placing]).toEqual(['settled.entered', { fairRank: 2 }]);
});

test('cancelling a switch goes back to what was shown, and sends nothing', async () => {
  const { run, send } = finishRun();
  await run.settle();
  expect(run.send('switchAsked', 'cancelled').state).toBe('settled.entered');
  expect(send).toHaveBeenCalledOnce();
});

test.each([
  [new Error('The board is down'), 'The board is down'],
  ['not an error', null],
])('a failure (%s) keeps its message if it has one, and can be retried', async (cause, problem) => {
  const { run } = finishRun({
    send: vi.fn().mockRejectedValueOnce(cause).mockResolvedValue({ rank: 5 }),
  });
  await run.settle();
  expect([run.state, run.context.problem]).toEqual(['settled.failed', problem]);
  await run.send('retried').settle();
  expect([run.state, run.context.placing.rank]).toEqual(['settled.entered', 5]);
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

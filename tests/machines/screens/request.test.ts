import { expect, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { requestChart } from '@/machines/screens/request';
import { driverOf } from '../driver';

const { start, unused } = driverOf(requestChart);

const begin = (work) => start({ actors: { work: fromPromise(({ input }) => work(input)) } });
const submitted = (value = '') => ({ type: 'submitted', value });

test('a question that is cancelled does nothing', () => {
  const work = vi.fn();
  expect(begin(work).send('opened', 'closed').state).toBe('idle');
  expect(work).not.toHaveBeenCalled();
});

test('a double click asks the server once, and closing forgets the answer', async () => {
  const work = vi.fn().mockResolvedValue('a secret');
  const run = begin(work).send(submitted('Ada'), submitted('Ada'));
  await run.settle();
  expect([work.mock.calls, run.context.answer]).toEqual([[['Ada']], 'a secret']);
  expect(run.send('closed').context.answer).toBeNull();
});

test('a failure is shown beside the question, until it is tried again', async () => {
  const run = begin(vi.fn().mockRejectedValueOnce(new Error('No')).mockResolvedValue('yes'));
  await run.send('opened', submitted()).settle();
  expect([run.state, run.context.problem]).toEqual(['asking', 'No']);
  await run.send(submitted()).settle();
  expect([run.state, run.context.problem]).toEqual(['done', null]);
});

test('what is done can be done again', async () => {
  const run = begin(vi.fn().mockResolvedValueOnce(1).mockResolvedValue(2));
  await run.send(submitted()).settle();
  await run.send(submitted()).settle();
  expect([run.context.answer, run.send('opened').state]).toEqual([2, 'asking']);
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

import { expect, test, vi } from 'vitest';
import { fromPromise } from 'xstate';
import { livePageChart } from '@/machines/screens/live-page';
import { driverOf } from '../driver';

const { start, unused } = driverOf(livePageChart);

const begin = (load, isVisible = () => true) =>
  start({
    actors: { load: fromPromise(load) },
    guards: { isVisible },
    input: { value: 'first', everyMs: 3000 },
  });

test('it keeps the last standings through a failure, and tries again', async () => {
  const run = begin(vi.fn().mockRejectedValueOnce(new Error('Down')).mockResolvedValue('second'));
  await run.settle();
  expect(run.context).toMatchObject({ value: 'first', problem: 'Down' });
  await run.wait(3000).settle();
  expect(run.context).toMatchObject({ value: 'second', problem: null });
});

test('a hidden tab loads nothing, until it is shown', async () => {
  const [load, isVisible] = [vi.fn().mockResolvedValue('next'), vi.fn(() => false)];
  const run = begin(load, isVisible);
  await run.settle();
  await run.wait(3000).wait(3000).settle();
  expect(load).toHaveBeenCalledOnce();
  isVisible.mockReturnValue(true);
  await run.wait(3000).settle();
  expect(load).toHaveBeenCalledTimes(2);
});

test('a change loads at once, and an answer from before it is dropped', async () => {
  const run = begin(
    vi.fn().mockResolvedValueOnce('old').mockResolvedValueOnce('new').mockResolvedValue('newer'),
  );
  await run.send('changed').settle();
  expect(run.context.value).toBe('new');
  await run.send('changed').settle();
  expect(run.context.value).toBe('newer');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

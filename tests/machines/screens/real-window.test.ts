import { expect, test } from 'vitest';
import { fromCallback } from 'xstate';
import { realWindowChart } from '@/machines/screens/real-window';
import { driverOf } from '../driver';

const { start, unused } = driverOf(realWindowChart);

/** `desktop.move` is set only while the chart is watching the window. */
function open({ wasOn = false } = {}) {
  const desktop: { move?: () => void } = {};
  const watchForMove = fromCallback(({ sendBack }) => {
    desktop.move = () => sendBack({ type: 'sawMove' });
    return () => delete desktop.move;
  });
  return { run: start({ input: { wasOn }, actors: { watchForMove } }), desktop };
}

test('the window is followed only once it has been seen to move', () => {
  const { run, desktop } = open();
  expect([run.send('asked').state, run.takeActions()]).toEqual(['testing', ['ignore']]);
  desktop.move!();
  expect([run.wait(8000).state, run.takeActions(), desktop]).toEqual(['on', ['follow'], {}]);
});

test('it stays on from an earlier level, until it is turned off', () => {
  const { run } = open({ wasOn: true });
  expect([run.state, run.takeActions()]).toEqual(['on', ['follow']]);
  expect([run.send('dismissed').state, run.takeActions()]).toEqual(['off', ['ignore']]);
});

test('the test gives up after eight seconds, and can be tried again', () => {
  const { run, desktop } = open();
  run.send('asked');
  expect([7999, 1].map((ms) => run.wait(ms).state)).toEqual(['testing', 'unseen']);
  expect(desktop).toEqual({});
  expect(run.send('asked').state).toBe('testing');
});

test('the test can be cancelled', () => {
  const { run, desktop } = open();
  expect([run.send('asked', 'dismissed').state, desktop]).toEqual(['off', {}]);
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

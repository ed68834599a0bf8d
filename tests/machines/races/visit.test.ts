import { expect, test } from 'vitest';
import { visitChart } from '@/machines/races/visit';
import { driverOf } from '../driver';

const { start, unused } = driverOf(visitChart);

test('a room that is slow to answer is said to be, and is entered when it does', () => {
  const run = start().wait(8000);
  expect(run.state).toBe('unreachable');
  expect(run.send('seated').state).toBe('present');
});

test('a dropped connection comes back', () => {
  const run = start().send('seated', 'dropped');
  expect(run.state).toBe('reconnecting');
  expect(run.send('seated').state).toBe('present');
});

test('a dismissal is for good, and keeps its reason', () => {
  const farewell = { why: 'removed', message: 'Out' };
  const run = start().send('seated', { type: 'dismissed', ...farewell });
  expect([run.state, run.context.farewell]).toEqual(['dismissed', farewell]);
});

test('every state and transition has been used', () => expect(unused()).toEqual([]));

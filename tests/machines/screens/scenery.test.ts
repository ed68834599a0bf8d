import { expect, test } from 'vitest';
import { sceneryChart } from '@/machines/screens/scenery';
import { driverOf } from '../driver';

const { start, unused } = driverOf(sceneryChart);

const after = (...rates) =>
  start().send(...rates.map((rate) => ({ type: 'measured', rate }))).state;

test('one slow stretch drops nothing', () => {
  expect(after(60, 30, 60, 30, 59)).toBe('shown');
});

test('scenery goes after two slow stretches, and stays away if play is then smoother', () => {
  expect([after(40, 40), after(40, 40, 55, 60)]).toEqual(['onTrial', 'dropped']);
});

test('it comes back for good on a display that shows 30 frames a second anyway', () => {
  expect(after(30, 30, 30, 30, 30)).toBe('kept');
});

test('the tests above use every state and every transition', () => {
  expect(unused()).toEqual([]);
});

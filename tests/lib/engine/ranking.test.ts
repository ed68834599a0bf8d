import { expect, test } from 'vitest';
import { compareRuns, medalFor, qualifies } from '@/lib/engine/ranking';

test.each([
  [true, [true, false, false]],
  [false, [true, true, false]],
])('with mustWin %s, a won, a lost and an unfinished run qualify: %j', (mustWin, answers) => {
  const outcomes = ['won', 'lost', 'playing'];
  expect(outcomes.map((outcome) => qualifies({ mustWin }, { outcome }))).toEqual(answers);
});

test.each([
  ['ticks', 'cba'],
  ['jumps', 'bac'],
  ['score', 'cab'],
])('runs are ranked by %s, then by the fewest ticks', (measure, order) => {
  const runs = [
    { id: 'a', ticks: 30, jumps: 1, score: 9 },
    { id: 'b', ticks: 20, jumps: 1, score: 5 },
    { id: 'c', ticks: 10, jumps: 2, score: 9 },
  ];
  runs.sort((a, b) => compareRuns(measure, a, b));
  expect(runs.map(({ id }) => id).join('')).toBe(order);
});

test.each([
  ['ticks', [4.1, 5, 6], [246, 247, 360, 361]],
  ['jumps', [0, 2, 4], [0, 1, 4, 5]],
  ['score', [300, 200, 100], [300, 299, 100, 99]],
])('a medal for %s is earned by reaching its mark exactly', (measure, marks, values) => {
  const medals = values.map((value) => medalFor(measure, marks, { [measure]: value }));
  expect(medals).toEqual(['gold', 'silver', 'bronze', null]);
});

test('a level without marks gives no medal', () => {
  expect(medalFor('ticks', null, { ticks: 1 })).toBeNull();
});

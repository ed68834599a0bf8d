import { expect, test } from 'vitest';
import { formatGap, formatMeasure, formatTime } from '@/lib/engine/display';

test.each([
  ['ticks', 0, '0:00.00'],
  ['ticks', 1, '0:00.01'],
  ['ticks', 3599, '0:59.98'],
  ['ticks', 3630, '1:00.50'],
  ['ticks', 432_000, '120:00.00'],
  ['jumps', 0, '0 jumps'],
  ['jumps', 1, '1 jump'],
  ['score', 1_234_567, '1,234,567'],
])('in %s, %i reads %s', (measure, value, text) => {
  expect(formatMeasure(measure, value)).toBe(text);
});

test('a gap in time is the difference of the two times as they are shown', () => {
  const [slow, fast] = [387, 380].map((ticks) => ({ ticks, score: 0, jumps: 0 }));
  expect([formatTime(slow.ticks), formatTime(fast.ticks)]).toEqual(['0:06.45', '0:06.33']);
  expect(formatGap('jumps', slow, fast)).toBe('0:00.12');
});

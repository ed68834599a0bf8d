import { expect, test } from 'vitest';
import { formatMeasure } from '@/lib/engine/display';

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

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { marksFrom } from '@/lib/editor/marks';
import { compareRuns, medalFor } from '@/lib/engine/ranking';

const run = fc.record({
  ticks: fc.integer({ min: 1, max: 50_000 }),
  score: fc.nat(500_000),
  jumps: fc.nat(50),
});

it.each(['ticks', 'score'])(
  'by %s, the better win earns gold and the worse at least silver',
  (measure) => {
    fc.assert(
      fc.property(run, run, (...wins) => {
        const marks = marksFrom(measure, wins);
        const [better, worse] = wins.sort((a, b) => compareRuns(measure, a, b));
        expect(medalFor(measure, marks, better)).toBe('gold');
        expect(['gold', 'silver']).toContain(medalFor(measure, marks, worse));
        expect(marks).toEqual(marks.toSorted((a, b) => (measure === 'score' ? b - a : a - b)));
      }),
      { seed: 24 },
    );
  },
);

it('gold lies between a solver’s time and its maker’s, and par is the fewer jumps', () => {
  const wins = [
    { ticks: 1800, score: 0, jumps: 5 },
    { ticks: 600, score: 0, jumps: 2 },
  ];
  expect([marksFrom('ticks', wins), marksFrom('jumps', wins)]).toEqual([
    [17, 30, 45],
    [2, 3, 5],
  ]);
});

import type { Measure, Terms } from './game';
import type { Marks } from './level';
import { TICKS_PER_SECOND } from './limits';
import type { Result } from './run';

export type Figures = Pick<Result, Measure>;

export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

export function qualifies({ mustWin }: Terms, { outcome }: Result): boolean {
  return outcome === 'won' || (outcome === 'lost' && !mustWin);
}

/** A run's first measure, signed so that less is better. */
export function standing(measure: Measure, run: Figures): number {
  return measure === 'score' ? 0 - run.score : run[measure];
}

/** Negative when `a` is the better run. */
export function compareRuns(measure: Measure, a: Figures, b: Figures): number {
  return standing(measure, a) - standing(measure, b) || a.ticks - b.ticks;
}

export function medalMeasureOf(terms: Terms): Measure {
  return terms.medalMeasure ?? terms.measure;
}

/** A level's mark in its measure's own unit: files state times in seconds. */
export function markValue(measure: Measure, mark: number): number {
  return measure === 'ticks' ? Math.round(mark * TICKS_PER_SECOND) : mark;
}

export function medalFor(measure: Measure, marks: Marks | null, run: Figures): Medal | null {
  const reaches = (mark: number): boolean =>
    measure === 'score' ? run.score >= mark : run[measure] <= markValue(measure, mark);
  return MEDALS[marks?.findIndex(reaches) ?? -1] ?? null;
}

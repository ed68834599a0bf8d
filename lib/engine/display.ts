import type { Measure, Terms } from './game';
import { TICKS_PER_SECOND } from './limits';
import type { Figures } from './ranking';

const hundredthsIn = (ticks: number): number => Math.floor((ticks * 100) / TICKS_PER_SECOND);

function formatHundredths(hundredths: number): string {
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${Math.floor(hundredths / 6000)}:${two((hundredths / 100) % 60)}.${two(hundredths % 100)}`;
}

/** Ticks as `m:ss.hh`. */
export const formatTime = (ticks: number): string => formatHundredths(hundredthsIn(ticks));

/** A value of a board's measure, as a player reads it. */
export function formatMeasure(measure: Measure, value: number): string {
  if (measure === 'ticks') return formatTime(value);
  if (measure === 'jumps') return `${value} ${value === 1 ? 'jump' : 'jumps'}`;
  return value.toLocaleString('en');
}

/** The difference between two runs, in their board's measure or, where that ties, in time. */
export function formatGap(first: Measure, a: Figures, b: Figures): string {
  const measure = a[first] === b[first] ? 'ticks' : first;
  // Of the times as they are shown, so that the figures on a screen add up.
  if (measure === 'ticks')
    return formatHundredths(Math.abs(hundredthsIn(a.ticks) - hundredthsIn(b.ticks)));
  return (
    formatMeasure(measure, Math.abs(a[measure] - b[measure])) +
    (measure === 'score' ? ' points' : '')
  );
}

/** A run as something to beat. Where medals go by time, or ties are common, that includes its time. */
export function formatResult(terms: Terms, run: Figures): string {
  const { measure } = terms;
  const first = formatMeasure(measure, run[measure]);
  const timeCounts = measure === 'jumps' || (measure === 'score' && terms.medalMeasure === 'ticks');
  return timeCounts ? `${first} in ${formatTime(run.ticks)}` : first;
}

/** Such as "1 run" or "1,200 runs". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** Such as "1st" or "12th". */
export const ordinal = (place: number): string =>
  `${place}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

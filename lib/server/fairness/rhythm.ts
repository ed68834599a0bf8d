import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver/search';
import { bitsForStretch, bitsPerChange, MISS_BITS, type Change } from './timing';

/** At least this share of a run's gaps must be on the beat, so that one odd stretch flags nobody. */
const LEAST_SHARE = 0.5;
/** Any route can have the rhythm, where a copy follows one route. So the rhythm needs more evidence. */
const EXTRA_BITS = 4;

const isOnBeat = ({ gap }: Change): boolean => gap % SHORTEST_HOLD_TICKS === 0;

/** Whether a run keeps the solver's beat: each of its searches holds inputs for multiples of 6 ticks. */
export function hasSolverRhythm(changes: readonly Change[]): boolean {
  if (changes.filter(isOnBeat).length < LEAST_SHARE * changes.length) return false;
  const bits = bitsPerChange(changes);
  const needed = bitsForStretch(changes.length) + EXTRA_BITS;
  let stretch = 0;
  return changes.some((change) => {
    stretch = Math.max(0, stretch + (isOnBeat(change) ? bits * change.weight : -MISS_BITS));
    return stretch >= needed;
  });
}

/**
 * How much it says that a run changes its buttons on exactly some tick. Evidence is counted in bits:
 * each one halves the chance that a very good player, with one tick of noise, did the same honestly.
 */

import { SHORTEST_HOLD_TICKS } from '@/lib/engine/solver/search';
import { kindOf, tickOf, type Edge } from './edges';

/** The edges of one tick. They count once, since one movement of a thumb can make them all. */
export interface Change {
  readonly tick: number;
  /** Ticks since the change before. */
  readonly gap: number;
  readonly kinds: number[];
  /** From 0 to 1: how much of its timing was the player's free choice. */
  weight: number;
}

/** What a change on another tick than the expected one takes from the evidence. */
export const MISS_BITS = 3;

/** An exact change's evidence, by ticks to a frame. A slow display leaves few ticks to choose from. */
const BITS_BY_FRAME_TICKS: Readonly<Record<number, number>> = {
  1: 1.3,
  2: 0.65,
  3: 0.35,
  4: 0.3,
  5: 0.25,
};

/** People's quickest taps differ little in length, so these count for half. */
const TAP_TICKS = 5;
/** A change that repeats one of the last few, as a turbo button's does, counts for nothing. */
const REPEAT_CHANGES = 4;

const isRepeat = (a: Change, b: Change | undefined): boolean =>
  a.gap === b?.gap &&
  a.kinds.length === b.kinds.length &&
  a.kinds.every((kind, place) => kind === b.kinds[place]);

export function changesOf(edges: readonly Edge[]): Change[] {
  const changes: Change[] = [];
  for (const edge of edges) {
    const [tick, last] = [tickOf(edge), changes.at(-1)];
    if (last?.tick === tick) last.kinds.push(kindOf(edge));
    else changes.push({ tick, gap: tick - (last?.tick ?? tick), kinds: [kindOf(edge)], weight: 0 });
  }
  changes.forEach((change, place) => {
    if (place === 0) return;
    for (let back = 1; back <= REPEAT_CHANGES; back++) {
      if (isRepeat(change, changes[place - back])) return;
    }
    change.weight = change.gap > TAP_TICKS ? 1 : 0.5;
  });
  return changes;
}

/** For each length of frame, the share of gaps that must be its multiples. Real frames are uneven. */
const FRAME_SHARES = [
  { ticks: 5, share: 0.6 },
  { ticks: 4, share: 0.7 },
  { ticks: 3, share: 0.55 },
  { ticks: 2, share: 0.75 },
];

/**
 * How many ticks the player's display ran in a frame. The solver's holds would pass for frames of 2
 * or 3 ticks, so the gaps that it could not have made must fit as well.
 */
function frameTicksOf(changes: readonly Change[]): number {
  const gaps = changes.map(({ gap }) => gap);
  const offBeat = gaps.filter((gap) => gap % SHORTEST_HOLD_TICKS !== 0);
  const frame = FRAME_SHARES.find(({ ticks, share }) =>
    [gaps, offBeat].every(
      (some) => some.filter((gap) => gap % ticks === 0).length > share * some.length,
    ),
  );
  return frame?.ticks ?? 1;
}

/** The evidence in each exact change of a run, on the display that it seems to have been played on. */
export function bitsPerChange(changes: readonly Change[]): number {
  return BITS_BY_FRAME_TICKS[frameTicksOf(changes)] ?? 0;
}

/** The evidence that some stretch of a run must hold. A longer run has more chances of a lucky one. */
export function bitsForStretch(changes: number): number {
  return 6 + 2 * Math.log2(Math.max(changes, 8));
}

/** Comparing two runs, a bounded passage at a time. */

import type { Passage } from '../storage/fairness-schema';
import { kindOf, readEdges, tickOf, writeEdges, type Edge } from './edges';
import { bitsPerChange, changesOf, MISS_BITS, type Change } from './timing';

const PASSAGE_EDGES = 128;
/** How far ticks added or removed may put two passages out of step, either way from their anchors. */
const DRIFT_TICKS = 8;
const OFFSETS = 2 * DRIFT_TICKS + 1;
/** What it takes from the evidence when all that follows comes earlier or later. */
const SHIFT_BITS = 4.5;
/** A stretch with less than this share of a passage's evidence is one lucky moment, and counts for nothing. */
const LEAST_SHARE = 0.4;

/** The passage round the edge at `place`. */
export function passageAt(edges: readonly Edge[], place: number): Passage {
  const first = Math.max(0, Math.min(place - PASSAGE_EDGES / 2, edges.length - PASSAGE_EDGES));
  const anchor = tickOf(edges[place] ?? 0) - tickOf(edges[first] ?? 0);
  return { edges: writeEdges(edges.slice(first, first + PASSAGE_EDGES)), anchor };
}

export interface Likeness {
  /** The evidence of copying in the stretch that has the most. */
  readonly bits: number;
  /** Whether the run has every edge of the source, each on its tick. */
  readonly isExact: boolean;
}

/** For each change, a bit for each offset at which the run has all of its edges. */
function offsetsOf(changes: readonly Change[], run: readonly Edge[], lead: number): number[] {
  let first = 0;
  return changes.map(({ tick, kinds }) => {
    const earliest = tick + lead - DRIFT_TICKS;
    while (first < run.length && tickOf(run[first] as Edge) < earliest) first++;
    return kinds.reduce((shared, kind) => {
      let found = 0;
      for (let place = first; place < run.length; place++) {
        const edge = run[place] as Edge;
        const offset = tickOf(edge) - earliest;
        if (offset >= OFFSETS) break;
        if (kindOf(edge) === kind) found |= 1 << offset;
      }
      return shared & found;
    }, -1);
  });
}

/**
 * Aligns a run with what it may have copied, as Smith and Waterman align sequences. Edges that only
 * the run has cost nothing, so adding buttons hides no copy.
 */
export function compare(source: Passage, run: Passage): Likeness {
  const changes = changesOf(readEdges(source.edges));
  const edges = readEdges(run.edges);
  const bitsEach = bitsPerChange(changesOf(edges));
  const offsets = offsetsOf(changes, edges, run.anchor - source.anchor);

  /** The evidence in the best stretch that ends at the latest change, for each offset. */
  const stretches = new Float64Array(OFFSETS);
  let [latest, bits] = [0, 0];
  changes.forEach(({ weight }, place) => {
    const shifted = Math.max(0, latest - SHIFT_BITS);
    const found = offsets[place] as number;
    latest = 0;
    for (let offset = 0; offset < OFFSETS; offset++) {
      const before = stretches[offset] as number;
      const stretch =
        (found >> offset) & 1
          ? Math.max(before, shifted) + bitsEach * weight
          : Math.max(0, before - MISS_BITS);
      stretches[offset] = stretch;
      latest = Math.max(latest, stretch);
    }
    bits = Math.max(bits, latest);
  });
  const mostBits = changes.reduce((sum, { weight }) => sum + bitsEach * weight, 0);
  return {
    bits: bits >= LEAST_SHARE * mostBits ? bits : 0,
    isExact: offsets.reduce((shared, found) => shared & found, -1) > 0,
  };
}

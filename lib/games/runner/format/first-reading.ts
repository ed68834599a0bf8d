/** How release 1.0.0 cut a file into levels, for the files that begin with `FIRST_READING`. */

import type { Line } from '@/lib/engine/text/lines';
import { hasPlayer, isEmpty, splitBlocks } from './blocks';
import type { Cutter } from './cutting';
import type { Dialect } from './dialects';
import { restoreTop } from './sizes';

export const FIRST_READING = 'reading: 1';

function startsIn(rows: readonly Line[], dialect: Dialect): number[] {
  const starts = [0];
  let last: number | undefined;
  rows.forEach((row, index) => {
    if (!hasPlayer(row, dialect)) return;
    if (last !== undefined) {
      const usual = (starts.at(-1) ?? 0) + (dialect.usualSize?.height ?? Infinity);
      const gap = rows.slice(last, index).findIndex(isEmpty);
      if (usual > last && usual <= index) starts.push(usual);
      else if (gap >= 0) starts.push(last + gap);
    }
    last = index;
  });
  return starts;
}

export const FIRST_CUTTER: Cutter = {
  cut: (lines, dialect) => splitBlocks(lines, (rows) => startsIn(rows, dialect)),
  restore: restoreTop,
  restoresWidth: false,
};

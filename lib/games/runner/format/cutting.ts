/** Cuts a file into one block of lines for each level, before any symbol is given a meaning. */

import { readField } from '@/lib/engine/text/header';
import type { Line } from '@/lib/engine/text/lines';
import type { Report } from '@/lib/engine/text/report';
import { hasPlayer, isBlank, isEmpty, isSizes, splitBlocks, type Block } from './blocks';
import type { Dialect } from './dialects';
import { restoreRows } from './sizes';
import { findSpacing } from './spacing';
import { LIMITS } from '@/lib/engine/limits';

export interface Cutter {
  cut(lines: readonly Line[], dialect: Dialect, report: Report): Block[];
  /** Takes back the empty lines round `rows` that were rows until an editor trimmed them. */
  restore(all: readonly Line[], rows: readonly Line[], height: number): Line[];
  /** Whether a level that states its dialect's usual width has it, though no row is so long. */
  readonly restoresWidth: boolean;
}

export const SIZE_ADVICE =
  'A line of rows and columns above each level, such as "16 28", settles it';
const UNCLEAR = `Empty lines here may be rows or gaps between levels, so this is a guess. ${SIZE_ADVICE}`;

/** Turns the titles that look like something else into comments: "Level #2", or 1, 2, 3 alone. */
function markTitles(lines: readonly Line[], { usualSize }: Dialect): Line[] {
  const numbers = lines.filter(isSizes);
  const countUp =
    numbers.length > 1 && numbers.every(({ text }, place) => Number(text) === place + 1);
  const isTitle = (line: Line): boolean =>
    /^\W{0,9}(level|stage)\W{0,9}\d/i.test(line.text) || (!!usualSize && countUp && isSizes(line));
  return lines.map((line) => (isTitle(line) && !readField(line) ? { ...line, text: '//' } : line));
}

function cutEvenly(lines: readonly Line[], dialect: Dialect, report: Report): Block[] | null {
  const spacing = lines.some(isSizes) ? null : findSpacing(lines, dialect);
  if (!spacing || !dialect.usualSize) return null;
  const { starts, isSure } = spacing;
  const { height } = dialect.usualSize;
  if (!isSure) report.warn(lines[starts[0] ?? 0]?.number ?? 1, UNCLEAR);
  return starts.map((start, place) => ({
    fields: lines.slice(starts[place - 1] ?? 0, start).flatMap((line) => readField(line) ?? []),
    sizes: [],
    rows: lines
      .slice(start, start + height)
      .map((line) => (isBlank(line) ? { ...line, padding: LIMITS.columns } : line)),
  }));
}

/** Between two players, a level ends at empty lines, or else at its dialect's usual height. */
function startsIn(rows: readonly Line[], dialect: Dialect, report: Report): number[] {
  const height = dialect.usualSize?.height ?? Infinity;
  const starts = [0];
  let top = rows.findIndex((row) => !isEmpty(row));
  let last: number | undefined;
  /** Where each run of empty lines since the last player begins. */
  let gaps: number[] = [];
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    if (isEmpty(row) && above && !isEmpty(above)) gaps.push(index);
    if (!hasPlayer(row, dialect)) return;
    if (last !== undefined) {
      const start = starts.at(-1) ?? 0;
      // Any level but the first begins with the gap that parts it from the one before.
      const full = start + height + Math.sign(start);
      const usual = top + height > last && top + height <= index ? top + height : undefined;
      const end = gaps.find((gap) => gap >= full && gap <= top + height) ?? gaps[0] ?? usual;
      if (gaps.length > 1) report.warn(rows[end ?? 0]?.number ?? 1, UNCLEAR);
      if (end !== undefined) {
        starts.push(end);
        top = end + rows.slice(end, index + 1).findIndex((each) => !isEmpty(each));
      }
    }
    [last, gaps] = [index, []];
  });
  return starts;
}

export const CUTTER: Cutter = {
  cut(given, dialect, report) {
    const lines = markTitles(given, dialect);
    const evenly = cutEvenly(lines, dialect, report);
    return evenly ?? splitBlocks(lines, (rows) => startsIn(rows, dialect, report));
  },
  restore: restoreRows,
  restoresWidth: true,
};

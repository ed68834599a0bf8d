/** The numbers before a grid, which people write in many ways, and the grid's own extent. */

import type { Line } from '@/lib/engine/text/lines';
import { isBlank } from './blocks';
import { LIMITS } from '@/lib/engine/limits';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const numbersOn = ({ text }: Line): number[] =>
  text
    .trim()
    .split(/[\s,;x]+/)
    .map(Number);

/** Whether `rows cols`, in either order, or one number for a square, is a grid's size. */
export function agrees(
  [first, second = first]: readonly number[],
  { width, height }: Size,
): boolean {
  return (first === height && second === width) || (first === width && second === height);
}

/**
 * A level's own numbers. Those of a file's first level may follow the count of its levels, which is
 * then given apart.
 */
export function readNumbers(
  lines: readonly Line[],
  grid: Size,
  first: { readonly levels: number } | null,
): { numbers: number[]; count?: number } {
  const byLine = lines.map(numbersOn);
  const numbers = byLine.flat();
  const [count, ...rest] = numbers;
  if (!first || byLine[0]?.length !== 1 || agrees(numbers, grid)) {
    return numbers.length > 3 && first ? { numbers: rest, count } : { numbers };
  }
  const isCount =
    rest.length > 2 || (byLine[1]?.length ?? 0) > 1 || agrees(rest, grid) || count === first.levels;
  return isCount ? { numbers: rest, count } : { numbers };
}

export function widthOf(rows: readonly Line[]): number {
  return rows.reduce(
    (widest, { text }) => Math.max(widest, Array.from(text.slice(0, 4 * LIMITS.columns)).length),
    0,
  );
}

/** Drops the blank lines that separate one grid from the next. A row of spaces is kept. */
export function trimRows(rows: readonly Line[]): Line[] {
  const width = widthOf(rows);
  const isRow = (line: Line): boolean => !isBlank(line) || line.padding * 2 > width;
  return rows.slice(Math.max(0, rows.findIndex(isRow)), rows.findLastIndex(isRow) + 1);
}

/**
 * An editor that trims lines turns a grid's top rows of spaces into empty lines. They are taken
 * back when that gives the height that is expected.
 */
export function restoreTop(all: readonly Line[], rows: readonly Line[], height: number): Line[] {
  const top = all.findIndex((line) => line === rows[0]);
  const missing = height - rows.length;
  return missing > 0 && missing <= top ? [...all.slice(top - missing, top), ...rows] : [...rows];
}

/** As `restoreTop`, or else with all the empty lines above and the rest from just below, if none are left over. */
export function restoreRows(all: readonly Line[], rows: readonly Line[], height: number): Line[] {
  const fromTop = restoreTop(all, rows, height);
  const fitsBelow = fromTop.length < height && [0, 1].includes(all.length - height);
  return fitsBelow ? all.slice(0, height) : fromTop;
}

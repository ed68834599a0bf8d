/** A rectangle of one-character symbols, and what can be done to it. Nothing changes in place. */

import { clamp } from '@/lib/engine/numbers';

/** Rows from the top, all of one length. */
export type Grid = readonly string[];

export const BLANK = ' ';

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Region extends Cell, Size {}

export const sizeOf = (grid: Grid): Size => ({ width: grid[0]?.length ?? 0, height: grid.length });
export const wholeOf = (grid: Grid): Region => ({ x: 0, y: 0, ...sizeOf(grid) });
export const regionAt = ({ x, y }: Cell): Region => ({ x, y, width: 1, height: 1 });
export const symbolAt = (grid: Grid, { x, y }: Cell): string | undefined => grid[y]?.[x];

export const contains = (region: Region, { x, y }: Cell): boolean =>
  x >= region.x && y >= region.y && x < region.x + region.width && y < region.y + region.height;

export function nearestIn(grid: Grid, { x, y }: Cell): Cell {
  const { width, height } = sizeOf(grid);
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export const between = (a: Cell, b: Cell): Region => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x) + 1,
  height: Math.abs(a.y - b.y) + 1,
});

export const countTiles = (lines: readonly string[]): number =>
  lines.join('').replace(/\s/g, '').length;

/** The part of a grid that a region covers. */
export function crop(grid: Grid, { x, y, width, height }: Region): Grid {
  const span = (from: number, length: number): number[] =>
    [from, from + length].map((end) => Math.max(0, end));
  return grid.slice(...span(y, height)).map((row) => row.slice(...span(x, width)));
}

/** Lines of any lengths as a grid, cut or padded at the right and the bottom. */
export const gridOf = (lines: readonly string[], { width, height }: Size): Grid =>
  Array.from({ length: height }, (_, y) => (lines[y] ?? '').slice(0, width).padEnd(width));

/** `grows` says at which end rows come and go. Columns always do so at the right. */
export function resize(grid: Grid, size: Size, grows: 'up' | 'down'): Grid {
  return grows === 'down' ? gridOf(grid, size) : gridOf(grid.toReversed(), size).toReversed();
}

/** Collects changes to a grid. One that changes nothing gives back the very same grid. */
function edit(grid: Grid, draw: (put: (cell: Cell, symbol: string) => void) => void): Grid {
  const changed = new Map<number, string[]>();
  draw((cell, symbol) => {
    const before = symbolAt(grid, cell);
    if (before === undefined || before === symbol) return;
    const row = changed.get(cell.y) ?? (grid[cell.y] ?? '').split('');
    row[cell.x] = symbol;
    changed.set(cell.y, row);
  });
  return changed.size === 0 ? grid : grid.map((row, y) => changed.get(y)?.join('') ?? row);
}

/** Cells outside the grid are passed over. */
export function paint(grid: Grid, cells: Iterable<Cell>, symbol: string): Grid {
  return edit(grid, (put) => {
    for (const cell of cells) put(cell, symbol);
  });
}

export function paintRegion(grid: Grid, region: Region, symbol: string): Grid {
  const [left, right] = [region.x, region.x + region.width].map((x) =>
    clamp(x, 0, sizeOf(grid).width),
  ) as [number, number];
  const run = symbol.repeat(right - left);
  const rows = grid.map((row, y) =>
    y < region.y || y >= region.y + region.height
      ? row
      : row.slice(0, left) + run + row.slice(right),
  );
  return rows.every((row, y) => row === grid[y]) ? grid : rows;
}

/** Lays a piece on a grid. Its blank cells let what is there show through. */
export function stamp(grid: Grid, piece: Grid, at: Cell): Grid {
  return edit(grid, (put) =>
    piece.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== BLANK) put({ x: at.x + x, y: at.y + y }, row.charAt(x));
      }
    }),
  );
}

export function cellsOf(grid: Grid, symbol: string): Cell[] {
  const cells: Cell[] = [];
  grid.forEach((row, y) => {
    for (let x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) cells.push({ x, y });
  });
  return cells;
}

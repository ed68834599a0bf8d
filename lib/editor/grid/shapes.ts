/** The cells that each drawing tool covers. */

import { sizeOf, symbolAt, type Cell, type Grid } from './grid';

/** Without gaps, and with both ends. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

export function outline(from: Cell, to: Cell): Cell[] {
  const corners = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ];
  return corners.flatMap((corner) => [...line(from, corner), ...line(corner, to)]);
}

/** All that is joined to a cell, side to side, by its own symbol. */
export function flood(grid: Grid, start: Cell): Cell[] {
  const symbol = symbolAt(grid, start);
  const { width, height } = sizeOf(grid);
  const seen = new Uint8Array(width * height);
  const found: Cell[] = [];
  const visit = (x: number, y: number): void => {
    if (grid[y]?.[x] !== symbol || seen[y * width + x]) return;
    seen[y * width + x] = 1;
    found.push({ x, y });
  };
  if (symbol !== undefined) visit(start.x, start.y);
  for (const { x, y } of found) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return found;
}

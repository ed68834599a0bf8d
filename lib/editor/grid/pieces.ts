/** Moving, pasting and erasing parts of the current area. */

import {
  BLANK,
  cellsOf,
  countTiles,
  crop,
  paint,
  paintRegion,
  sizeOf,
  stamp,
  type Cell,
  type Grid,
} from './grid';
import {
  changeLevel,
  currentArea,
  levelOf,
  withGrid,
  withRegion,
  type Floating,
  type GridWork,
} from './pack';

/** Takes some symbols off every area of the current level. */
export function without<S>(work: GridWork<S>, symbols: readonly string[]): GridWork<S> {
  const before = levelOf(work).areas;
  const areas = before.map((area) => {
    const cells = symbols.flatMap((symbol) => cellsOf(area.grid, symbol));
    return cells.length > 0 ? { ...area, grid: paint(area.grid, cells, BLANK) } : area;
  });
  return areas.every((area, index) => area === before[index]) ? work : changeLevel(work, { areas });
}

/** The selection apart from the grid that it would leave behind. */
export function lift<S>(work: GridWork<S>): Omit<Floating, 'result'> | null {
  const { region, floating } = work.selection;
  const { grid } = currentArea(work);
  if (!region) return null;
  if (floating?.result === grid) return floating;
  const piece = crop(grid, region);
  // A selection may hang over the top or the left, and the piece must hang with it.
  const indent = BLANK.repeat(Math.max(0, -region.x));
  const above = Array<string>(Math.max(0, -region.y)).fill(BLANK.repeat(sizeOf(piece).width));
  return {
    piece: [...above, ...piece].map((row) => indent + row),
    under: paintRegion(grid, region, BLANK),
  };
}

function setDown<S>(
  work: GridWork<S>,
  { piece, under }: Omit<Floating, 'result'>,
  at: Cell,
): GridWork<S> {
  const result = stamp(under, piece, at);
  return withRegion(withGrid(work, result), { ...at, ...sizeOf(piece) }, { piece, under, result });
}

export function moveBy<S>(work: GridWork<S>, by: Cell): GridWork<S> {
  const lifted = lift(work);
  const { region } = work.selection;
  if (!lifted || !region || (by.x === 0 && by.y === 0)) return work;
  return setDown(work, lifted, { x: region.x + by.x, y: region.y + by.y });
}

/** A symbol that is `unique`, and on the level already, stays where it is and is not pasted. */
export function paste<S>(work: GridWork<S>, copied: Grid, at: Cell, unique: string): GridWork<S> {
  const taken = [...unique].filter((symbol) =>
    levelOf(work).areas.some(({ grid }) => grid.some((row) => row.includes(symbol))),
  );
  const piece = paint(
    copied,
    taken.flatMap((symbol) => cellsOf(copied, symbol)),
    BLANK,
  );
  return setDown(work, { piece, under: currentArea(work).grid }, at);
}

export function eraseSelection<S>(work: GridWork<S>): GridWork<S> {
  const lifted = lift(work);
  return lifted ? withRegion(withGrid(work, lifted.under)) : work;
}

/** How many tiles of the piece that was last moved or pasted lie on the grid, and how many off it. */
export function countPlaced<S>(work: GridWork<S>): { on: number; off: number } {
  const { region, floating } = work.selection;
  if (!region || !floating) return { on: 0, off: 0 };
  const on = countTiles(
    crop(floating.piece, { x: -region.x, y: -region.y, ...sizeOf(floating.under) }),
  );
  return { on, off: countTiles(floating.piece) - on };
}

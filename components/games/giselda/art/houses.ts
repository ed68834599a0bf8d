/** A village's houses: the walls that are not joined to the edge of their area. */

import { sheet } from '@/lib/games/giselda/monsters/sheet';
import { COLUMNS, indexOf, ROWS } from '@/lib/games/giselda/level/space';
import { frameOf, hsl, type Print } from './print';

type CellTest = (column: number, row: number) => boolean;

const FRONT_ROWS = 3;
const [DOOR = [], WINDOW = []] = sheet`
  ;/-\;___;
  ;|.|;[+];
  ;|_|;___;
`;
/** In columns: from the middle of one door or window to the next. */
const BAY = 5;
const ROOF_HUES = [10, 22, 212, 356];

const PLASTER = [hsl(28, 40, 16), hsl(40, 22, 30)] as const;
const WOOD = [hsl(28, 50, 44), hsl(22, 50, 14)] as const;
const GLASS = [hsl(46, 90, 62), hsl(36, 60, 20)] as const;

/** The cells of wall that are joined to one. */
function wallsJoinedTo(column: number, row: number, isWall: CellTest): Set<number> {
  const cells = new Set([indexOf(column, row)]);
  for (const cell of cells) {
    const [x, y] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    for (const [across, down] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const) {
      const isInside = across >= 0 && across < COLUMNS && down >= 0 && down < ROWS;
      if (isInside && isWall(across, down)) cells.add(indexOf(across, down));
    }
  }
  return cells;
}

const isAtEdge = (cell: number): boolean =>
  cell < COLUMNS || cell >= COLUMNS * (ROWS - 1) || (cell + 1) % COLUMNS < 2;

export class Houses {
  /** By cell of wall: the hue of its house's roof, or null where it is joined to the edge. */
  private readonly hues = new Map<number, number | null>();

  constructor(private readonly isWall: CellTest) {}

  /** For a cell of wall. Null if it is no part of a house. */
  printAt(column: number, row: number): Print | null {
    const hue = this.hueAt(column, row);
    if (hue === null) return null;
    const height = this.heightAt(column, row);
    const hasRoof = this.isWall(column, row + height - FRONT_ROWS);
    if (height < FRONT_ROWS && hasRoof) return this.frontAt(column, row, FRONT_ROWS - 1 - height);
    if (!this.isWall(column, row - 1)) return ['=', hsl(hue, 44, 46), hsl(hue, 44, 29)];
    const light = height === FRONT_ROWS ? 19 : 24;
    return ['\\_/'.charAt((column + row) % 3), hsl(hue, 46, 40), hsl(hue, 46, light)];
  }

  /** The hue of the roof of the house that a cell of wall is part of, if any. */
  hueAt(column: number, row: number): number | null {
    if (!this.hues.has(indexOf(column, row))) {
      const cells = [...wallsJoinedTo(column, row, this.isWall)];
      const hue = cells.some(isAtEdge) ? null : frameOf(ROOF_HUES, column / BAY + row);
      for (const cell of cells) this.hues.set(cell, hue);
    }
    return this.hues.get(indexOf(column, row)) ?? null;
  }

  /** How many cells of wall are under one. */
  private heightAt(column: number, row: number): number {
    let height = 0;
    while (row + height < ROWS && this.isWall(column, row + height + 1)) height++;
    return height;
  }

  /** `line` counts from the top of the front. A front with a gap in it has no door of its own. */
  private frontAt(column: number, row: number, line: number): Print {
    const isFront = (each: number): boolean =>
      this.isWall(each, row) && this.heightAt(each, row) === FRONT_ROWS - 1 - line;
    let [left, right] = [column, column];
    while (isFront(left - 1)) left--;
    while (isFront(right + 1)) right++;
    if (column === left || column === right) return ['H', ...WOOD];
    const middle = (left + right) >> 1;
    const centre = middle + BAY * Math.round((column - middle) / BAY);
    const eaves = row - line - 1;
    const isWhole = !this.isWall(left - 1, eaves) && !this.isWall(right + 1, eaves);
    const isDoor = isWhole && centre === middle;
    const fits = centre - 1 > left && centre + 1 < right;
    const symbol = fits && frameOf(isDoor ? DOOR : WINDOW, line)[column - centre + 1];
    if (!symbol) return [line === FRONT_ROWS - 1 ? '_' : ' ', ...PLASTER];
    const [ink, paper] = isDoor ? WOOD : line === 1 ? GLASS : PLASTER;
    return [symbol, ink, paper];
  }
}

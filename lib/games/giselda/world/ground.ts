import { touches, type Box, type CellTest } from '@/lib/engine/collision';
import { CELL, COLUMNS, indexOf, ROWS, shifted } from '../level/space';
import { onGrid } from './walkable';

/** What a cell holds, a bit each. Anything in flight passes over what is `LOW`. */
export const WALL = 1;
export const LOW = 2;
export const EXIT = 4;
/** Stairs and pegs, which only the hero may stand on. */
export const HERO_ONLY = 8;

class Obstacles implements CellTest {
  readonly size = CELL;

  constructor(
    private readonly cells: Uint8Array,
    private readonly mask: number,
  ) {}

  has(column: number, row: number): boolean {
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return this.mask !== EXIT;
    return ((this.cells[indexOf(column, row)] ?? 0) & this.mask) !== 0;
  }
}

/** The indices of the cells on the grid that a box covers any part of. */
export function cellsUnder({ x, y, width, height }: Box): number[] {
  const cells: number[] = [];
  for (let row = Math.max(0, Math.floor(y / CELL)); row < ROWS && row * CELL < y + height; row++) {
    const first = Math.max(0, Math.floor(x / CELL));
    for (let column = first; column < COLUMNS && column * CELL < x + width; column++) {
      cells.push(indexOf(column, row));
    }
  }
  return cells;
}

/** An area's obstacles, for each kind of mover. It is immutable, so worlds share it. */
export class Ground {
  readonly hero: CellTest;
  /** Monsters and blocks keep off exits, stairs and pegs too. */
  readonly walker: CellTest;
  readonly flier: CellTest;
  readonly weapon: CellTest;
  readonly exits: CellTest;

  constructor(private readonly cells: Uint8Array) {
    this.hero = new Obstacles(cells, WALL | LOW);
    this.walker = new Obstacles(cells, WALL | LOW | EXIT | HERO_ONLY);
    this.flier = new Obstacles(cells, WALL | EXIT);
    this.weapon = new Obstacles(cells, WALL);
    this.exits = new Obstacles(cells, EXIT);
  }

  toJSON(): Uint8Array {
    return this.cells;
  }

  /** The same ground with more walls, and more that is `LOW`. */
  walled(indices: readonly number[], low: readonly number[] = []): Ground {
    if (indices.length + low.length === 0) return this;
    const cells = this.cells.slice();
    for (const index of low) cells[index] = (cells[index] ?? 0) | LOW;
    for (const index of indices) cells[index] = WALL;
    return new Ground(cells);
  }
}

/** The nearest place for a box that is clear, at most `reach` cells off along each axis. */
export function nearestClear(obstacles: CellTest, box: Box, reach = COLUMNS): Box | null {
  if (!touches(obstacles, box)) return box;
  return nearestWhere((place) => !touches(obstacles, place), box, reach);
}

/** The nearest place for a box, in line with the grid, that passes a test. */
export function nearestWhere(
  passes: (place: Box) => boolean,
  box: Box,
  reach = COLUMNS,
): Box | null {
  // Off the lines of the grid, it would never fit a gap of just its own size.
  const origin = onGrid(box);
  let best: Box | null = null;
  let least = Infinity;
  for (let ring = 0; ring <= reach && ring * ring < least; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const moved = shifted(origin, dx * CELL, dy * CELL);
        if (dx * dx + dy * dy >= least || !passes(moved)) continue;
        [best, least] = [moved, dx * dx + dy * dy];
      }
    }
  }
  return best;
}

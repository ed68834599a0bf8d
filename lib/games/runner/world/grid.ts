import type { Level, Tile } from '../format/level';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** One cell's move. */
export interface Way {
  readonly dx: number;
  readonly dy: number;
}

export const WAYS = {
  left: { dx: -1, dy: 0 },
  right: { dx: 1, dy: 0 },
  up: { dx: 0, dy: -1 },
  down: { dx: 0, dy: 1 },
} as const satisfies Record<string, Way>;
export const ALL_WAYS: readonly Way[] = Object.values(WAYS);

export const beside = ({ column, row }: Cell, { dx, dy }: Way): Cell => ({
  column: column + dx,
  row: row + dy,
});

/** What is fixed in a cell. Coins, gifts and people are not, so nothing can stand or climb on them. */
export type Ground = Extract<Tile, 'air' | 'brick' | 'solid' | 'ladder' | 'pole' | 'falseBrick'>;

/** The ground in each cell, with or without holes. Outside the grid it is solid. */
export interface Terrain {
  at(column: number, row: number): Ground;
}

export const isWall = (ground: Ground): boolean => ground === 'brick' || ground === 'solid';

/** What keeps a body in a cell from falling, if anything does. */
export function footingAt(
  terrain: Terrain,
  { column, row }: Cell,
): 'ladder' | 'pole' | 'floor' | null {
  const here = terrain.at(column, row);
  const below = terrain.at(column, row + 1);
  if (here === 'ladder') return 'ladder';
  if (here === 'pole') return 'pole';
  return isWall(below) || below === 'ladder' ? 'floor' : null;
}

/** Whether a body with footing can leave a cell in a direction. */
export function canGo(terrain: Terrain, { column, row }: Cell, { dx, dy }: Way): boolean {
  const there = terrain.at(column + dx, row + dy);
  if (isWall(there) || (there === 'falseBrick' && dy <= 0)) return false;
  return dy >= 0 || terrain.at(column, row) === 'ladder';
}

/** A level's ground before any digging. It never changes, so all worlds share one. */
export class LevelGrid implements Terrain {
  readonly width: number;
  readonly height: number;
  private readonly cells: readonly Ground[];

  constructor(
    readonly level: Level,
    /** Whether the hidden ladders have appeared. */
    readonly revealed: boolean,
  ) {
    this.width = level.width;
    this.height = level.height;
    this.cells = level.tiles.map((tile) => {
      if (tile === 'hiddenLadder') return revealed ? 'ladder' : 'air';
      return tile === 'coin' || tile === 'gift' || tile === 'enemy' || tile === 'player'
        ? 'air'
        : tile;
    });
  }

  at(column: number, row: number): Ground {
    if (column < 0 || column >= this.width) return 'solid';
    return this.cells[row * this.width + column] ?? 'solid';
  }

  indexOf({ column, row }: Cell): number {
    return row * this.width + column;
  }

  cellAt(index: number): Cell {
    return { column: index % this.width, row: Math.floor(index / this.width) };
  }

  /** Where the level has a tile, in reading order. */
  cellsOf(tile: Tile): Cell[] {
    const cells: Cell[] = [];
    this.level.tiles.forEach((each, index) => {
      if (each === tile) cells.push(this.cellAt(index));
    });
    return cells;
  }
}

const grids = new WeakMap<Level, readonly [LevelGrid, LevelGrid]>();

export function gridOf(level: Level, revealed = false): LevelGrid {
  const pair = grids.get(level) ?? [new LevelGrid(level, false), new LevelGrid(level, true)];
  grids.set(level, pair);
  return pair[revealed ? 1 : 0];
}

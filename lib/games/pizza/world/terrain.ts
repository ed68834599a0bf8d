import type { CellTest } from '@/lib/engine/collision';
import { EXIT_BACK, EXIT_ON, type Cell, type Feature, type PizzaMap } from '../format/map';
import { TILE } from '../tuning';

/** What a cell is to the rules. The numbers are part of every level's hash. */
export const Ground = {
  air: 0,
  solid: 1,
  ledge: 2,
  harmful: 3,
  lava: 4,
  exitBack: 5,
  exitOn: 6,
} as const;
export type Ground = (typeof Ground)[keyof typeof Ground];

export type SpotKind = Exclude<Feature, 'ledge' | 'lava'>;

/** Where the map puts an entity. */
export interface Spot extends Cell {
  readonly kind: SpotKind;
  readonly numbers: readonly number[];
}

/** A map as the rules see it, without its art. It never changes, so all worlds share one. */
export class Terrain {
  readonly cells: Uint8Array;
  readonly spots: Spot[] = [];

  readonly walls = this.cellTest(Ground.solid);
  /** What stops a fall. */
  readonly floors = this.cellTest(Ground.solid, Ground.ledge);
  /** Walls, and the foot of the map. */
  readonly bedrock: CellTest = {
    size: TILE,
    has: (column, row) => row >= this.map.height || this.walls.has(column, row),
  };
  readonly spikes = this.cellTest(Ground.harmful);
  readonly lava = this.cellTest(Ground.lava);
  readonly exitsBack = this.cellTest(Ground.exitBack);
  readonly exitsOn = this.cellTest(Ground.exitOn);

  constructor(readonly map: PizzaMap) {
    this.cells = new Uint8Array(map.width * map.height);
    map.grid.forEach((symbols, row) =>
      symbols.forEach((symbol, column) => this.lay(symbol, column, row)),
    );
  }

  get hasKing(): boolean {
    return this.spots.some(({ kind }) => kind === 'king');
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.map.width && row < this.map.height;
  }

  /** The sides of a map are walls, its top row's walls go up for ever, and below it is the pit. */
  at(column: number, row: number): Ground {
    const { width, height } = this.map;
    if (column < 0 || column >= width) return Ground.solid;
    if (row >= height) return Ground.air;
    if (row < 0) return this.cells[column] === Ground.solid ? Ground.solid : Ground.air;
    return this.cells[row * width + column] as Ground;
  }

  /** In reading order. */
  cellsOf(ground: Ground): Cell[] {
    const { width } = this.map;
    const found: Cell[] = [];
    this.cells.forEach((cell, index) => {
      if (cell === ground) found.push({ column: index % width, row: Math.floor(index / width) });
    });
    return found;
  }

  private cellTest(one: Ground, other: Ground = one): CellTest {
    const has = (column: number, row: number): boolean => {
      const ground = this.at(column, row);
      return ground === one || ground === other;
    };
    return { size: TILE, has };
  }

  private lay(symbol: string, column: number, row: number): void {
    const index = row * this.map.width + column;
    const tile = this.map.legend.get(symbol);
    if (symbol === EXIT_BACK) this.cells[index] = Ground.exitBack;
    else if (symbol === EXIT_ON) this.cells[index] = Ground.exitOn;
    else if (tile?.kind === 'solid' || tile?.kind === 'harmful') {
      this.cells[index] = Ground[tile.kind];
    } else if (tile && 'numbers' in tile) {
      const { kind, numbers } = tile;
      if (kind === 'ledge' || kind === 'lava') this.cells[index] = Ground[kind];
      else this.spots.push({ kind, column, row, numbers });
    }
  }
}

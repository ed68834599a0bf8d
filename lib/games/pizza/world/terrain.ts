import type { CellTest } from '@/lib/engine/collision';
import { isBossKind, type Feature } from '../level/features';
import { EXIT_BACK, EXIT_ON, type Cell, type PizzaMap } from '../level/map';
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
  water: 7,
  ice: 8,
  beltLeft: 9,
  beltRight: 10,
} as const;
export type Ground = (typeof Ground)[keyof typeof Ground];

const SOLIDS = [Ground.solid, Ground.ice, Ground.beltLeft, Ground.beltRight];

/** The features that are part of the ground. The rest are entities. */
export type GroundFeature = 'ledge' | 'lava' | 'water' | 'ice' | 'belt';
export type SpotKind = Exclude<Feature, GroundFeature>;

/** Where the map puts an entity. */
export interface Spot extends Cell {
  readonly kind: SpotKind;
  readonly numbers: readonly number[];
}

/** A map as the rules see it, without its art. It never changes, so all worlds share one. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
  readonly spots: Spot[] = [];
  private readonly counts = new Map<SpotKind, number>();

  readonly walls = this.cellTest(...SOLIDS);
  /** The walls that a rider can slide down and jump off: not ice, nor anything outside the map. */
  readonly grips: CellTest = {
    size: TILE,
    has: (column, row) =>
      this.contains(column, row) &&
      this.walls.has(column, row) &&
      this.at(column, row) !== Ground.ice,
  };
  /** What stops a fall. */
  readonly floors = this.cellTest(...SOLIDS, Ground.ledge);
  /** Walls, and the foot of the map. */
  readonly bedrock: CellTest = {
    size: TILE,
    has: (column, row) => row >= this.height || this.walls.has(column, row),
  };
  readonly spikes = this.cellTest(Ground.harmful);
  readonly lava = this.cellTest(Ground.lava);
  readonly water = this.cellTest(Ground.water);
  readonly hazards = this.cellTest(Ground.harmful, Ground.lava, Ground.water);
  readonly exitsBack = this.cellTest(Ground.exitBack);
  readonly exitsOn = this.cellTest(Ground.exitOn);

  readonly boss: Spot | undefined;
  readonly canDash: boolean;
  readonly canWallJump: boolean;
  readonly hasBarriers: boolean;

  constructor(readonly map: PizzaMap) {
    this.width = map.width;
    this.height = map.height;
    this.cells = new Uint8Array(map.width * map.height);
    map.grid.forEach((symbols, row) =>
      symbols.forEach((symbol, column) => this.lay(symbol, column, row)),
    );
    for (const { kind } of this.spots) this.counts.set(kind, this.countOf(kind) + 1);
    this.boss = this.spots.find(({ kind }) => isBossKind(kind));
    this.canDash = map.moves.includes('dash');
    this.canWallJump = map.moves.includes('wall-jump');
    this.hasBarriers = this.countOf('drift') + this.countOf('shutter') > 0;
  }

  countOf(kind: SpotKind): number {
    return this.counts.get(kind) ?? 0;
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.width && row < this.height;
  }

  /** The sides of a map are walls, its top row's walls go up for ever, and below it is the pit. */
  at(column: number, row: number): Ground {
    const { width, height } = this;
    if (column < 0 || column >= width) return Ground.solid;
    if (row >= height) return Ground.air;
    if (row < 0) return this.walls.has(column, 0) ? Ground.solid : Ground.air;
    return this.cells[row * width + column] as Ground;
  }

  /** In reading order. */
  cellsOf(ground: Ground): Cell[] {
    const { width } = this;
    const found: Cell[] = [];
    this.cells.forEach((cell, index) => {
      if (cell === ground) found.push({ column: index % width, row: Math.floor(index / width) });
    });
    return found;
  }

  private cellTest(...grounds: readonly Ground[]): CellTest {
    const mask = grounds.reduce<number>((bits, ground) => bits | (1 << ground), 0);
    return { size: TILE, has: (column, row) => ((mask >> this.at(column, row)) & 1) === 1 };
  }

  private lay(symbol: string, column: number, row: number): void {
    const index = row * this.width + column;
    const tile = this.map.legend.get(symbol);
    if (symbol === EXIT_BACK) this.cells[index] = Ground.exitBack;
    else if (symbol === EXIT_ON) this.cells[index] = Ground.exitOn;
    else if (tile?.kind === 'solid' || tile?.kind === 'harmful') {
      this.cells[index] = Ground[tile.kind];
    } else if (tile && 'numbers' in tile) {
      const { kind, numbers } = tile;
      if (kind === 'belt')
        this.cells[index] = numbers[0] === 1 ? Ground.beltRight : Ground.beltLeft;
      else if (kind === 'ledge' || kind === 'lava' || kind === 'water' || kind === 'ice') {
        this.cells[index] = Ground[kind];
      } else this.spots.push({ kind, column, row, numbers });
    }
  }
}

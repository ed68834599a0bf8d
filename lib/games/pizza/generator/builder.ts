import { between, pick, roll, type RandomState } from '@/lib/engine/random';
import type { Cell } from '../level/map';
import type { Manner, Place, Step } from './route';
import { TILES } from './tiles';

export const HOTTEST = 8;

/** One column of a map. Rows count down from the first floor, so they may be negative. */
export interface Column {
  /** Solid from this row down. */
  floor?: number;
  /** What the floor's top tile is, if it is not the world's own. */
  surface?: string;
  /** Whether the floor is a building, and not the ground. */
  isBuilt?: boolean;
  /** The surface of its water or lava. */
  pool?: number;
  /** Solid from this row up. */
  ceiling?: number;
  readonly cells: Map<number, string>;
}

/** Floors on which the rider cannot stand and look. */
const isRestless = (surface = ''): boolean => /^(ice|belt|crumble)/.test(surface);

/** Lays a map from left to right, and notes the route as it goes. */
export class Builder {
  readonly columns: Column[] = [];
  readonly route: Step[] = [];
  /** The next column to be laid. */
  column = 0;
  /** The row of the floor that is being laid. */
  row = 0;
  /** How hard the piece being laid should be, from 0 to `HOTTEST`. */
  heat = 0;
  /** The enemy that the level's other idea lends to this piece. */
  guest: string | null = null;
  /** Whether the rider is being chased, and so never stops to look. */
  isChased = false;
  private piece = 0;
  private pieceStart = 0;
  private lowest = 0;
  private at: Place = { x: 3.5, row: 0 };
  private isHurried = false;
  /** The end of the last floor. */
  private edge = 0;

  constructor(readonly dice: RandomState) {}

  /** A number that goes from `easy` to `hard` with the heat. A fraction is settled by the dice. */
  scale(easy: number, hard: number): number {
    return Math.floor(
      (easy * HOTTEST + (hard - easy) * this.heat + roll(this.dice, HOTTEST)) / HOTTEST,
    );
  }

  between(low: number, high: number): number {
    return between(this.dice, low, high);
  }

  pick<Item>(...items: Item[]): Item {
    return pick(this.dice, items);
  }

  /** A rise of up to `most` tiles either way, that tends back to the height at which the map began. */
  wander(most: number): number {
    return this.between(this.row > 2 ? 0 : -most, this.row < -6 ? 0 : most);
  }

  columnAt(column: number): Column {
    while (this.columns.length <= column) this.columns.push({ cells: new Map() });
    return this.columns[column] as Column;
  }

  /** Puts a tile `across` from the next column and `up` from the floor, where 1 stands on it. */
  put(meaning: string, across: number, up = 1): Cell {
    const cell = { column: this.column + across, row: this.row - up };
    this.columnAt(cell.column).cells.set(cell.row, meaning);
    return cell;
  }

  rise(tiles: number): void {
    this.row -= tiles;
    this.lowest = Math.max(this.lowest, this.row);
  }

  /** Lays a floor. `crumble` and `ledge` hang over a pool, and any other stands on the ground. */
  floor(width: number, surface?: string, isBuilt = false): void {
    for (let laid = 0; laid < width; laid++, this.column++) {
      const column = this.columnAt(this.column);
      if (surface === 'crumble' || surface === 'ledge') this.put(surface, 0, 0);
      else Object.assign(column, { floor: this.row, surface, isBuilt });
    }
    this.edge = this.column;
  }

  /** Leaves columns with no floor. They fill with water or lava when the piece ends. */
  gap(width: number): void {
    this.column += width;
  }

  /** Roofs the last `width` columns, `height` tiles above the floor. */
  roof(width: number, height: number): void {
    for (let column = this.column - width; column < this.column; column++) {
      this.columnAt(column).ceiling = this.row - height - 1;
    }
  }

  /** Adds a step that ends `across` from the next column, on the present floor. */
  stepTo(across: number, manner: Manner = {}): void {
    const to = { x: this.column + across, row: this.row };
    const isHurried = this.isHurried || this.isChased;
    this.route.push({ ...manner, from: this.at, to, isHurried, piece: this.piece });
    const { surface, cells } = this.columnAt(Math.floor(to.x));
    this.isHurried = isRestless(surface ?? cells.get(to.row));
    this.at = to;
  }

  /** Lays a floor, and adds the jump onto it from the end of the last. */
  land(width: number, surface?: string, manner: Manner = {}): void {
    const takeoff = this.edge - 0.5;
    this.floor(width, surface, true);
    this.stepTo(Math.min(width / 2, 1.5) - width, { takeoff, ...manner });
  }

  /** Lays a gap with tips along the jump's arc, and a floor `up` tiles higher beyond it. */
  leap(gap: number, up: number, width: number, surface?: string, manner?: Manner): void {
    if (gap >= 3) this.put('tip', gap >> 1, 4);
    if (gap >= 7) for (const side of [-2, 2]) this.put('tip', (gap >> 1) + side, 4);
    this.gap(gap);
    this.rise(up);
    this.land(width, surface, manner);
  }

  /** Lays spikes on a stretch of floor, and the jump over them onto `after` more tiles. */
  spikes(width: number, after: number, surface?: string): void {
    const takeoff = this.column - 1.2;
    for (let across = 0; across < width; across++) this.put(TILES.spikes, across);
    this.put('tip', width >> 1, 4);
    this.floor(width);
    this.floor(after, surface);
    this.stepTo(1.7 - after, { takeoff });
  }

  /** Fills the piece's gaps to one level, below its lowest floor. */
  endPiece(): void {
    for (let at = this.pieceStart; at < this.column; at++) {
      const column = this.columnAt(at);
      if (column.floor === undefined) column.pool = this.lowest + 2;
    }
    this.piece++;
    this.pieceStart = this.column;
    this.lowest = this.row;
  }
}

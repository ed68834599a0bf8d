/** All of an area that never moves, from its text alone. */

import type { Art } from '@/components/stage/pixel-art';
import { marksIn, symbolAt, type Area, type Mark } from '@/lib/games/giselda/dungeon';
import { cellsUnder } from '@/lib/games/giselda/ground';
import { DOORS, EXITS, FIXTURES, SIZES, TILES, type Tile } from '@/lib/games/giselda/legend';
import type { Figure } from '@/lib/games/giselda/sheet';
import {
  boxAround,
  CELL,
  COLUMNS,
  DIRECTIONS,
  indexOf,
  ROWS,
  WAYS,
  type Direction,
} from '@/lib/games/giselda/space';
import { schemeOf } from './looks';
import { frameOf, Page, SHADED } from './print';
import { SIGN } from './things';

/** The lightness of a wall, by how many cells it is from the open. Deeper is the last. */
const WALL_LIGHT = [58, 38, 27, 19];
const CRACKS = ['%/ \\%', ' \\%/,', '/,\\ %'];
const FACE_ROWS = 2;
/** How far a torch lights the floor, in columns. */
const GLOW = 11;

const hsl = (hue: number, saturation: number, lightness: number): string =>
  `hsl(${hue} ${saturation}% ${lightness}%)`;

/** From 0 to 99, and always the same for a cell. */
function noise(column: number, row: number): number {
  const mixed = Math.imul(
    Math.imul(column + 1, 0x27d4eb2d) ^ Math.imul(row + 1, 0x165667b1),
    0x85ebca6b,
  );
  return ((mixed ^ (mixed >>> 15)) >>> 0) % 100;
}

function patternAt(pattern: Figure, column: number, row: number): string {
  const line = frameOf(pattern, row);
  return line.charAt(column % line.length);
}

/** Whether the first cell past a door, in some direction, is paved. */
function isPavedDoor(area: Area, column: number, row: number): boolean {
  return DIRECTIONS.some((direction) => {
    const { x, y } = WAYS[direction];
    const at = (steps: number): string => symbolAt(area, column + steps * x, row + steps * y);
    let steps = 0;
    while (at(steps) in DOORS) steps++;
    return steps > 0 && TILES[at(steps)] === 'paving';
  });
}

/**
 * What stands on a cell leaves its ground unsaid, so it is taken from the cells to either side.
 * A door or an exit has the floor that leads to it.
 */
function tileAt(area: Area, column: number, row: number, within?: Direction): Tile {
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return 'wall';
  const tile = TILES[symbolAt(area, column, row)];
  if (tile) return tile;
  if (isPavedDoor(area, column, row)) return 'paving';
  const exit = EXITS[symbolAt(area, column, row)];
  if (exit && exit === (within ?? exit)) {
    const inside = tileAt(area, column - WAYS[exit].x, row - WAYS[exit].y, exit);
    return inside === 'paving' ? inside : 'floor';
  }
  const [left, right] = [-1, 1].map((side) => TILES[symbolAt(area, column + side, row)]);
  return left === right && (left === 'water' || left === 'paving') ? left : 'floor';
}

const isWall = (tile: Tile): boolean => tile === 'wall' || tile === 'torch' || tile === 'falseWall';

class Painter {
  private readonly page = new Page(COLUMNS, ROWS);
  private readonly scheme;
  private readonly torches: readonly Mark[];
  private readonly tiles: readonly (readonly Tile[])[];
  /** The cells under signs and ornaments. */
  private readonly covered = new Set<number>();
  private rowsDone = 0;

  constructor(area: Area) {
    this.scheme = schemeOf(area);
    this.torches = torchesOf(area);
    this.tiles = Array.from({ length: ROWS }, (_, row) =>
      Array.from({ length: COLUMNS }, (_, column) => tileAt(area, column, row)),
    );
    const { ornament, ornamentInks } = this.scheme;
    for (const mark of marksIn(area, (symbol) => symbol in FIXTURES)) {
      const kind = FIXTURES[mark.symbol];
      if (kind !== 'sign' && kind !== 'ornament') continue;
      const box = boxAround(mark, SIZES[kind]);
      const [figure, inks] =
        kind === 'sign' ? [frameOf(SIGN.frames, 0), SIGN.inks] : [ornament, ornamentInks];
      this.page.write(box.x / CELL, box.y / CELL, figure, inks, SHADED);
      for (const cell of cellsUnder(box)) this.covered.add(cell);
    }
  }

  /** Says whether there was a row left to paint. */
  paintRow(): boolean {
    if (this.rowsDone === ROWS) return false;
    const row = this.rowsDone++;
    this.tiles[row]?.forEach((tile, column) => {
      if (!this.covered.has(indexOf(column, row))) this.paint(tile, column, row);
    });
    return true;
  }

  finish(): Art {
    while (this.paintRow());
    return this.page.toArt();
  }

  private isOpen(column: number, row: number): boolean {
    return !isWall(this.tiles[row]?.[column] ?? 'wall');
  }

  private paint(tile: Tile, column: number, row: number): void {
    const { page, scheme } = this;
    const luck = noise(column, row);
    if (isWall(tile)) return this.paintWall(tile, column, row);
    if (tile === 'water') {
      const { waterHue } = scheme;
      return page.put(
        column,
        row,
        luck < 42 ? '~' : ' ',
        hsl(waterHue, 80, luck < 12 ? 52 : 36),
        hsl(waterHue, 80, 13),
      );
    }
    const isLit = this.torches.some(
      (torch) => Math.hypot(torch.column - column, (torch.row - row) * 1.4) < GLOW * (luck / 100),
    );
    if (tile === 'paving') {
      const { paving, pavingHue } = scheme;
      page.put(
        column,
        row,
        patternAt(paving, column, row),
        hsl(pavingHue, 34, 23),
        hsl(pavingHue, 34, 8),
      );
    } else if (tile === 'litter' && luck < 38) {
      page.put(
        column,
        row,
        scheme.litter.charAt(luck % scheme.litter.length),
        hsl(...scheme.tint, 30),
      );
    } else if (isLit) page.put(column, row, luck % 3 ? '.' : ':', hsl(32, 70, 27));
    else page.put(column, row, patternAt(scheme.floor, column, row), hsl(...scheme.tint, 18));
  }

  private paintWall(tile: Tile, column: number, row: number): void {
    const { tint, wall, face } = this.scheme;
    const drop = [1, FACE_ROWS].find((down) => this.isOpen(column, row + down));
    if (tile === 'falseWall')
      return this.page.put(
        column,
        row,
        patternAt(CRACKS, column, row),
        hsl(...tint, 46),
        hsl(...tint, 9),
      );
    const depth = this.depthOf(column, row);
    const light = drop ? 50 : (WALL_LIGHT[depth] ?? 0);
    const symbol = drop ? patternAt(face, column, FACE_ROWS - drop) : patternAt(wall, column, row);
    const paper = hsl(...tint, drop ? 17 : depth === 0 ? 15 : 8);
    this.page.put(column, row, symbol, hsl(...tint, light), paper);
  }

  /** A character is taller than it is wide, so two columns count as a row. */
  private depthOf(column: number, row: number): number {
    const deepest = WALL_LIGHT.length - 1;
    for (let depth = 0; depth < deepest; depth++) {
      for (let down = -depth - 1; down <= depth + 1; down++) {
        for (let across = -2 * depth - 2; across <= 2 * depth + 2; across++) {
          if (this.isOpen(column + across, row + down)) return depth;
        }
      }
    }
    return deepest;
  }
}

function once<Value>(make: (area: Area) => Value): (area: Area) => Value {
  const made = new WeakMap<Area, Value>();
  return (area) => {
    const value = made.get(area) ?? make(area);
    made.set(area, value);
    return value;
  };
}

const painterOf = once((area) => new Painter(area));

export const terrainOf = once((area): Art => painterOf(area).finish());

/** Does a little of the work of `terrainOf`, and says whether there was any left. */
export const paintAhead = (area: Area): boolean => painterOf(area).paintRow();

const PATHS_A_COAT = 8;

/** An area's terrain as coats to lay one over another, each quick to mount. */
export const coatsOf = once((area): Art[] => {
  const art = terrainOf(area);
  return Array.from({ length: Math.ceil(art.paths.length / PATHS_A_COAT) }, (_, coat) => ({
    ...art,
    paths: art.paths.slice(coat * PATHS_A_COAT, (coat + 1) * PATHS_A_COAT),
  }));
});

const MOST_TORCHES = 60;

export const torchesOf = once((area) =>
  marksIn(area, (symbol) => TILES[symbol] === 'torch').slice(0, MOST_TORCHES),
);

/** Two frames of glints, to lie over an area's water. */
export const glintsOf = once((area): Art[] =>
  [0, 1].map((frame) => {
    const page = new Page(COLUMNS, ROWS);
    for (const { column, row } of marksIn(area, (symbol) => TILES[symbol] === 'water')) {
      const isGlinting = Math.floor(noise(column, row) / 4) === 20 + frame;
      if (isGlinting) page.put(column, row, '~', hsl(schemeOf(area).waterHue, 90, 68));
    }
    return page.toArt();
  }),
);

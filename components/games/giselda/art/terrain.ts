/** All of an area that never moves, from its text alone. */

import type { Art } from '@/components/stage/pixel-art';
import { marksIn, type Area, type Mark } from '@/lib/games/giselda/format/dungeon';
import { cellsUnder } from '@/lib/games/giselda/world/ground';
import { FIXTURES, SIZES, TILES, type Tile } from '@/lib/games/giselda/format/legend';
import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import { boxAround, CELL, COLUMNS, indexOf, ROWS } from '@/lib/games/giselda/world/space';
import { schemeOf } from './looks';
import { frameOf, INK, Page, SOLID } from './print';
import { SIGN } from './things';
import { isWall, tileAt } from './tiles';

/** The lightness of a wall's characters and of their ground, by how many cells it is from the open. */
const WALL_LIGHT = [
  [68, 34],
  [46, 22],
  [29, 12],
  [18, 7],
] as const;
/** The lightness of the floor's two sets of flagstones, and of what walls shade. */
const FLOOR_LIGHT = { even: 17, odd: 15, shaded: 10 };
const FLAGSTONE = { columns: 10, rows: 6 };
const CRACKS = ['%/ \\%', ' \\%/,', '/,\\ %'];
const FACE_ROWS = 2;
/** How far a torch lights the floor, in columns. */
const GLOW = 9;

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

type Print = readonly [symbol: string, ink: string, paper: string];

class Painter {
  private readonly page = new Page(COLUMNS, ROWS);
  private readonly scheme;
  private readonly torches: readonly Mark[];
  private readonly tiles: (readonly Tile[])[] = [];
  /** Signs and ornaments, and the cells under them. */
  private readonly props;
  private readonly covered: ReadonlySet<number>;
  private rowsDone = 0;

  constructor(private readonly area: Area) {
    this.scheme = schemeOf(area);
    this.torches = torchesOf(area);
    this.props = marksIn(area, (symbol) => symbol in FIXTURES).flatMap((mark) => {
      const kind = FIXTURES[mark.symbol];
      return kind === 'sign' || kind === 'ornament'
        ? { kind, ...boxAround(mark, SIZES[kind]) }
        : [];
    });
    this.covered = new Set(this.props.flatMap(cellsUnder));
  }

  /** Returns whether there was a row left to paint. */
  paintRow(): boolean {
    if (this.rowsDone === ROWS) return false;
    const row = this.rowsDone++;
    this.tilesIn(row).forEach((tile, column) => this.paint(tile, column, row));
    return true;
  }

  finish(): Art {
    while (this.paintRow());
    const { ornament, ornamentInks } = this.scheme;
    for (const { kind, x, y } of this.props) {
      const [figure, inks] =
        kind === 'sign' ? [frameOf(SIGN.frames, 0), SIGN.inks] : [ornament, ornamentInks];
      this.page.write(x / CELL, y / CELL, figure, inks, SOLID);
    }
    return this.page.toArt();
  }

  private tilesIn(row: number): readonly Tile[] {
    if (row < 0 || row >= ROWS) return [];
    return (this.tiles[row] ??= Array.from({ length: COLUMNS }, (_, column) =>
      tileAt(this.area, column, row),
    ));
  }

  private isOpen(column: number, row: number): boolean {
    return !isWall(this.tilesIn(row)[column] ?? 'wall');
  }

  private paint(tile: Tile, column: number, row: number): void {
    const [symbol, ink, paper] = isWall(tile)
      ? this.wallAt(tile, column, row)
      : tile === 'water'
        ? this.waterAt(column, row)
        : this.floorAt(tile, column, row);
    this.page.put(column, row, this.covered.has(indexOf(column, row)) ? ' ' : symbol, ink, paper);
  }

  private waterAt(column: number, row: number): Print {
    const hue = this.scheme.waterHue;
    const luck = noise(column, row);
    const isUnderBank = this.tilesIn(row - 1)[column] !== 'water';
    if (isUnderBank) return ['"', hsl(hue, 80, 40), hsl(hue, 80, 14)];
    return [luck < 42 ? '~' : ' ', hsl(hue, 85, luck < 12 ? 60 : 40), hsl(hue, 80, 25)];
  }

  private floorAt(tile: Tile, column: number, row: number): Print {
    const { tint, floor, paving, pavingHue, litter } = this.scheme;
    const luck = noise(column, row);
    const isLit = this.torches.some(
      (torch) => Math.hypot(torch.column - column, (torch.row - row) * 1.4) < GLOW,
    );
    const isShaded = !isLit && (!this.isOpen(column, row - 1) || !this.isOpen(column - 1, row));
    if (tile === 'paving') {
      const paper = hsl(pavingHue, 32, isShaded ? 14 : 21);
      return [patternAt(paving, column, row), hsl(pavingHue, 32, 32), paper];
    }
    const stone = Math.floor(column / FLAGSTONE.columns) + Math.floor(row / FLAGSTONE.rows);
    const light = FLOOR_LIGHT[isShaded ? 'shaded' : stone % 2 ? 'odd' : 'even'];
    const plain = hsl(tint[0], tint[1] * 0.7, light);
    const paper = isLit ? `color-mix(in srgb, ${INK.gold} 7%, ${hsl(...tint, light + 3)})` : plain;
    if (tile === 'litter' && luck < 38)
      return [litter.charAt(luck % litter.length), hsl(...tint, 38), paper];
    if (isLit && luck < 40) return [luck % 3 ? '.' : ':', hsl(32, 70, 38), paper];
    return [patternAt(floor, column, row), hsl(...tint, 27), paper];
  }

  private wallAt(tile: Tile, column: number, row: number): Print {
    const { tint, wall, face } = this.scheme;
    if (tile === 'falseWall')
      return [patternAt(CRACKS, column, row), hsl(...tint, 52), hsl(...tint, 22)];
    const drop = [1, FACE_ROWS].find((down) => this.isOpen(column, row + down));
    if (drop)
      return [patternAt(face, column, FACE_ROWS - drop), hsl(...tint, 62), hsl(...tint, 30)];
    const [ink, paper] = frameOf(WALL_LIGHT, this.depthOf(column, row));
    return [patternAt(wall, column, row), hsl(...tint, ink), hsl(...tint, paper)];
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

/** Does a little of the work of `terrainOf`, and returns whether there was any left. */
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

/** All of an area that never moves, from its text alone. */

import type { Art } from '@/components/stage/pixel-art';
import { marksIn, type Area } from '@/lib/games/giselda/level/dungeon';
import { cellsUnder } from '@/lib/games/giselda/world/ground';
import { FIXTURES, SIZES, TILES } from '@/lib/games/giselda/level/legend';
import { boxAround, CELL, COLUMNS, indexOf, ROWS } from '@/lib/games/giselda/level/space';
import { Brush, noise } from './brush';
import { schemeOf } from './looks';
import { frameOf, hsl, MUTED, Page, SOLID } from './print';
import { SIGN } from './fixtures';

class Painter {
  private readonly page = new Page(COLUMNS, ROWS);
  private readonly brush;
  /** Signs and ornaments, and the cells under them. */
  private readonly props;
  private readonly covered: ReadonlySet<number>;
  private rowsDone = 0;

  constructor(private readonly area: Area) {
    this.brush = new Brush(area, torchesOf(area));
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
    for (let column = 0; column < COLUMNS; column++) this.paint(column, row);
    return true;
  }

  finish(): Page {
    while (this.paintRow());
    const { ornaments, ornamentInks } = schemeOf(this.area);
    for (const { kind, x, y } of this.props) {
      const [column, row] = [x / CELL, y / CELL];
      if (kind === 'sign') this.page.write(column, row, frameOf(SIGN.frames, 0), SIGN.inks, SOLID);
      else
        this.page.write(column, row, frameOf(ornaments, noise(column, row)), ornamentInks, MUTED);
    }
    return this.page;
  }

  private paint(column: number, row: number): void {
    const [symbol, ink, paper] = this.brush.printAt(column, row);
    this.page.put(column, row, this.covered.has(indexOf(column, row)) ? ' ' : symbol, ink, paper);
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

export const terrainOf = once((area): Art => painterOf(area).finish().toArt());

/** For an editor, where the area changes a few cells at a time. */
export const terrainPartsOf = (area: Area): Art[] => new Painter(area).finish().toParts();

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
      if (isGlinting) page.put(column, row, '~', hsl(schemeOf(area).waterHue, 70, 52));
    }
    return page.toArt();
  }),
);

/** Turns characters on a grid into art. Everything that this game shows comes through here. */

import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Figure } from '@/lib/games/giselda/monsters/sheet';
import type { Cell } from '@/lib/games/giselda/level/space';
import { GLYPH, outlineOf, PEN_WIDTH } from './font';

export const INK = {
  black: '#04060a',
  white: '#f4f7ff',
  grey: '#94a0b8',
  dim: '#46506a',
  red: '#ff5468',
  orange: '#ff9c46',
  gold: '#ffdc5a',
  green: '#6cf06c',
  lime: '#e4ff5c',
  teal: '#5ee6c4',
  blue: '#6cb8ff',
  violet: '#cf8cff',
  pink: '#ff9ad0',
  skin: '#ffd2a0',
  brown: '#d09454',
} as const;

/** A colour, then the colours of particular characters. */
export type Inks = readonly [base: string, special?: Readonly<Record<string, string>>];

/** Characters that draw a limb or an edge, and not a body. */
const SLIGHT = `/\\|_-.,:'"^~!*+<>`;

/** `percent` of one colour, and the rest of another. */
export const mix = (colour: string, percent: number, other: string = INK.black): string =>
  `color-mix(in srgb, ${colour} ${percent}%, ${other})`;

export const hsl = (hue: number, saturation: number, lightness: number): string =>
  `hsl(${hue} ${saturation}% ${lightness}%)`;

/** How a character of some colour is printed: in what ink, and on what paper. */
export type Finish = (
  symbol: string,
  colour: string,
  at: Cell,
) => readonly [ink: string, paper?: string];

/** For what can hurt: a body on strong paper, and limbs on weaker. */
export const BOLD: Finish = (symbol, colour) =>
  SLIGHT.includes(symbol)
    ? [mix(colour, 70, INK.white), mix(colour, 34)]
    : [mix(colour, 35, INK.white), mix(colour, 56)];

/** Prints a figure's body on a dark shade of its own ink, so that it looks solid. */
export const SHADED: Finish = (symbol, colour) =>
  SLIGHT.includes(symbol) ? [colour] : [colour, mix(colour, 30)];

/** For what stands in the way and matters: every character is on a shade of its ink. */
export const SOLID: Finish = (_, colour) => [colour, mix(colour, 26)];

/** For what a puzzle turns on. It is plainer to see than anything but the hero and what can hurt. */
export const VIVID: Finish = (_, colour) => [mix(colour, 80, INK.white), mix(colour, 38)];

/** For an orb, which is lit from within. */
export const GLOWING: Finish = (_, colour) => [mix(colour, 25, INK.white), mix(colour, 66)];

/** For scenery, which stands in the way but must not catch the eye. */
export const MUTED: Finish = (_, colour) => [mix(colour, 62), mix(colour, 27)];

export const ON_BLACK: Finish = (_, colour) => [colour, INK.black];

export type Print = readonly [symbol: string, ink: string, paper: string];

/** What characters are printed on. */
type Paper = string | Finish;

/**
 * Strokes are kept in patches of this many cells. A browser paints in tiles, and works through the
 * whole of every path that touches a tile, so one path across an area is stroked many times over.
 */
const PATCH = { columns: 20, rows: 10 };

/** Cells side by side that have one background. */
interface Run {
  readonly column: number;
  readonly row: number;
  columns: number;
  readonly rows: number;
}

const outlineRun = ({ column, row, columns, rows }: Run): string =>
  `M${column * GLYPH.width} ${row * GLYPH.height}h${columns * GLYPH.width}v${rows * GLYPH.height}H${column * GLYPH.width}z`;

function cutAtPatches(run: Run): Run[] {
  const edge = (Math.floor(run.column / PATCH.columns) + 1) * PATCH.columns;
  const beyond = run.column + run.columns - edge;
  if (beyond <= 0) return [run];
  return [
    { ...run, columns: run.columns - beyond },
    ...cutAtPatches({ ...run, column: edge, columns: beyond }),
  ];
}

const strokesOf = (inks?: ReadonlyMap<string, string>): Art['paths'] =>
  Array.from(inks ?? [], ([colour, d]) => ({ colour, d, pen: PEN_WIDTH }));

/** A page of cells, each a character in one colour on another. */
export class Page {
  private readonly papers = new Map<string, Run[]>();
  private readonly patches: Map<string, string>[] = [];

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {}

  put(column: number, row: number, symbol: string, ink: string, paper?: string): void {
    if (paper) this.shade(column, row, paper);
    if (symbol === ' ') return;
    const corner = `M${column * GLYPH.width} ${row * GLYPH.height}`;
    const inks = (this.patches[this.patchIndex(column, row)] ??= new Map());
    inks.set(ink, (inks.get(ink) ?? '') + corner + outlineOf(symbol));
  }

  private shade(column: number, row: number, paper: string): void {
    const runs = this.papers.get(paper) ?? [];
    const last = runs.at(-1);
    if (last?.row === row && last.column + last.columns === column) last.columns++;
    else runs.push({ column, row, columns: 1, rows: 1 });
    this.papers.set(paper, runs);
  }

  private patchIndex(column: number, row: number): number {
    const across = Math.ceil(this.columns / PATCH.columns);
    // An ornament at an edge hangs over the page.
    return Math.max(0, Math.floor(row / PATCH.rows) * across + Math.floor(column / PATCH.columns));
  }

  /** With `paper`, each character hides what is behind it. A blank never does. */
  write(
    column: number,
    row: number,
    figure: Figure,
    [base, special = {}]: Inks,
    paper?: Paper,
  ): this {
    const groups = Object.entries(special);
    figure.forEach((line, down) => {
      Array.from(line).forEach((symbol, across) => {
        const ink = groups.find(([symbols]) => symbols.includes(symbol))?.[1] ?? base;
        if (symbol === ' ') return;
        const finished =
          typeof paper === 'function'
            ? paper(symbol, ink, { column: across, row: down })
            : ([ink, paper] as const);
        this.put(column + across, row + down, symbol, finished[0], finished[1]);
      });
    });
    return this;
  }

  /** Gives every cell a background. */
  clear(paper: string): this {
    this.papers.set(paper, [{ column: 0, row: 0, columns: this.columns, rows: this.rows }]);
    return this;
  }

  toArt(): Art {
    return {
      width: this.columns * GLYPH.width,
      height: this.rows * GLYPH.height,
      paths: [
        ...[...this.papers].map(([colour, runs]) => ({ colour, d: runs.map(outlineRun).join('') })),
        ...this.patches.flatMap(strokesOf),
      ],
    };
  }

  /** The same picture in parts that each keep to a patch, so that a small change is a small repaint. */
  toParts(): Art[] {
    const papers: Map<string, string>[] = [];
    for (const [colour, runs] of this.papers) {
      for (const piece of runs.flatMap(cutAtPatches)) {
        const paths = (papers[this.patchIndex(piece.column, piece.row)] ??= new Map());
        paths.set(colour, (paths.get(colour) ?? '') + outlineRun(piece));
      }
    }
    const size = { width: this.columns * GLYPH.width, height: this.rows * GLYPH.height };
    return Array.from({ length: Math.max(papers.length, this.patches.length) }, (_, index) => {
      const fills = Array.from(papers[index] ?? [], ([colour, d]) => ({ colour, d }));
      return { ...size, paths: [...fills, ...strokesOf(this.patches[index])] };
    });
  }
}

export function printText(figure: Figure, inks: Inks, paper?: Paper): Art {
  const columns = Math.max(0, ...figure.map((line) => line.length));
  return new Page(columns, figure.length).write(0, 0, figure, inks, paper).toArt();
}

const printed = lazy<Finish, WeakMap<Figure, WeakMap<Inks, Art>>>(() => new WeakMap());

/** The same art for the same objects, so that a sprite is drawn again only when it changes. */
export function print(figure: Figure, inks: Inks, finish = SHADED): Art {
  const byInks = printed(finish).get(figure) ?? new WeakMap<Inks, Art>();
  const art = byInks.get(inks) ?? printText(figure, inks, finish);
  printed(finish).set(figure, byInks.set(inks, art));
  return art;
}

/** The frame at an index, which wraps round. */
export function frameOf<Frame>(frames: readonly Frame[], step: number): Frame {
  return frames[Math.abs(Math.floor(step)) % frames.length] as Frame;
}

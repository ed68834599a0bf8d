/** The dark of an area, and what a lantern shows. Both are drawn in whole cells. */

import type { Art } from '@/components/stage/pixel-art';
import { marksIn, type Area } from '@/lib/games/giselda/level/dungeon';
import { TILES } from '@/lib/games/giselda/level/legend';
import { COLUMNS, ROWS, type Cell } from '@/lib/games/giselda/level/space';
import { GLYPH } from './font';
import { INK, mix, Page } from './print';

export interface Light extends Cell {
  /** In columns. */
  readonly radius: number;
}

const ASPECT = GLYPH.height / GLYPH.width;
/** The dark closes in by these steps: how many columns past a light's radius, and how black. */
const SHADES = [
  [0, '73'],
  [2, '8c'],
  [4, 'ff'],
] as const;

export const isLitBy = ({ column, row, radius }: Light, cell: Cell): boolean =>
  Math.hypot(cell.column - column, (cell.row - row) * ASPECT) <= radius;

/** The outline of the cells of a row that no light reaches. */
function unlitIn(row: number, lights: readonly Light[], margin: number): string {
  const spans = lights
    .flatMap(({ column, row: middle, radius }) => {
      const half = Math.floor(Math.sqrt((radius + margin) ** 2 - ((row - middle) * ASPECT) ** 2));
      return half >= 0 ? { from: column - half, to: column + half + 1 } : [];
    })
    .sort((a, b) => a.from - b.from);
  let [path, start] = ['', 0];
  for (const { from, to } of [...spans, { from: COLUMNS, to: COLUMNS }]) {
    const [left, right] = [start * GLYPH.width, from * GLYPH.width];
    if (from > start) path += `M${left} ${row * GLYPH.height}H${right}v${GLYPH.height}H${left}z`;
    start = Math.max(start, to);
  }
  return path;
}

const MOST_KEPT = 16;

/** Keeps the last few pictures, so that one is drawn again only when a light moves by a cell. */
function recent(): (key: string, draw: () => Art) => Art {
  const kept = new Map<string, Art>();
  return (key, draw) => {
    const art = kept.get(key) ?? draw();
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, art);
    return art;
  };
}

const recentDarkness = recent();

export const BLACKOUT = new Page(COLUMNS, ROWS).clear(INK.black).toArt();

/** It lies under the dark, and so warms only what is lit. */
const GLOW = new Page(COLUMNS, ROWS).clear(`${INK.gold}1a`).toArt();

export const darknessArt = (lights: readonly Light[]): Art =>
  recentDarkness(JSON.stringify(lights), () => ({
    ...BLACKOUT,
    paths: [
      ...GLOW.paths,
      ...SHADES.map(([margin, alpha]) => ({
        colour: INK.black + alpha,
        d: Array.from({ length: ROWS }, (_, row) => unlitIn(row, lights, margin)).join(''),
      })),
    ],
  }));

const hiddenPaths = new WeakMap<Area, { cells: Cell[]; recentArt: ReturnType<typeof recent> }>();

/** The cells of an area's hidden paths that a light shows, as stepping stones. */
export function hiddenPathArt(area: Area, light: Light): Art | null {
  const path = hiddenPaths.get(area) ?? {
    cells: marksIn(area, (symbol) => TILES[symbol] === 'hiddenPath'),
    recentArt: recent(),
  };
  hiddenPaths.set(area, path);
  const shown = path.cells.filter((cell) => isLitBy(light, cell));
  if (shown.length === 0) return null;
  return path.recentArt(JSON.stringify(light), () => {
    const page = new Page(COLUMNS, ROWS);
    for (const { column, row } of shown)
      page.put(column, row, '[]'.charAt((column + row) % 2), mix(INK.gold, 52), mix(INK.gold, 24));
    return page.toArt();
  });
}

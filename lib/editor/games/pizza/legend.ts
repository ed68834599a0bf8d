/** In the editor every map has the same symbols for the same tiles, and then some of its own. */

import { blockAt, writeTile } from '@/lib/games/pizza/format/legend';
import type { Feature } from '@/lib/games/pizza/level/features';
import { EXIT_BACK, EXIT_ON, type Tile } from '@/lib/games/pizza/level/map';

/** Marks the cell that the rider starts in. It is never written to a grid. */
export const SPAWN = '@';
/** Holds a map's width open, since spaces at the end of a row do not count. */
export const FILLER = '.';

const feature = (kind: Feature, ...numbers: number[]): Tile => ({ kind, numbers });

export type Legend = Readonly<Record<string, Tile>>;

/** The tiles that have nothing to set. */
export const FIXED: Legend = {
  '#': blockAt('solid', 0, 0),
  M: blockAt('solid', 1, 0),
  B: blockAt('solid', 2, 0),
  R: blockAt('solid', 3, 0),
  '^': blockAt('harmful', 0, 1),
  w: blockAt('open', 0, 2),
  o: blockAt('open', 1, 2),
  '|': blockAt('open', 2, 2),
  G: blockAt('open', 3, 2),
  '!': blockAt('open', 0, 3),
  v: blockAt('open', 1, 3),
  c: blockAt('open', 2, 3),
  f: blockAt('open', 3, 3),
  j: blockAt('open', 4, 3),
  L: blockAt('open', 5, 3),
  '=': feature('ledge'),
  '~': feature('lava'),
  $: feature('tip'),
  '+': feature('slice'),
  C: feature('checkpoint'),
  '*': feature('spring'),
  '%': feature('crumble'),
  i: feature('imp'),
  u: feature('urchin'),
  h: feature('hound'),
  g: feature('goblin'),
  K: feature('king'),
  ',': feature('water'),
  '/': feature('ice'),
  '<': feature('belt', -1),
  '>': feature('belt', 1),
  '&': feature('golden'),
  '?': feature('bell'),
  ';': feature('icicle'),
  '[': feature('drift'),
  ']': feature('shutter'),
  '{': feature('captain'),
  '}': feature('owl'),
  '(': feature('slicer'),
};

/** One of each tile that has something to set. A map may have any number of each. */
const VARIABLE: readonly Tile[] = [
  feature('platform', 4, 0),
  feature('trap', 0),
  feature('bat', 4, 0),
  { kind: 'sign', text: 'This way!' },
  feature('crab', 4),
  feature('cannon', -1, 0),
  feature('saw', 4, 0),
  feature('switch', 3),
  feature('avalanche', 8),
];

/** None is a fixed symbol, an exit or a block's letter. After these come letters of other scripts. */
const SPARE = '1234567890abdeklmnpqrstxyzADFIJQTUVWXYZ';
const FIRST_IDEOGRAPH = 0x4e00;

const spareSymbol = (place: number): string =>
  SPARE[place] ?? String.fromCharCode(FIRST_IDEOGRAPH + place);

/** The symbol that a map's next tile of its own takes. */
export const freeSymbol = (legend: Legend): string =>
  spareSymbol(
    Object.keys(legend).filter((symbol) => symbol !== EXIT_ON && symbol !== EXIT_BACK).length,
  );

export const withTile = (legend: Legend, tile: Tile): Legend => ({
  ...legend,
  [freeSymbol(legend)]: tile,
});

/** Adds a tile of each variable kind that a legend lacks, so that the palette offers them all. */
export const completed = (legend: Legend): Legend =>
  VARIABLE.filter(({ kind }) => !Object.values(legend).some((tile) => tile.kind === kind)).reduce(
    withTile,
    legend,
  );

/** Sorts a file's legend into the editor's: each of its symbols' new symbol, and the map's own tiles. */
export function adopt(given: ReadonlyMap<string, Tile>): {
  symbols: Map<string, string>;
  legend: Legend;
} {
  const known = new Map(Object.entries(FIXED).map(([symbol, tile]) => [writeTile(tile), symbol]));
  const symbols = new Map([EXIT_BACK, EXIT_ON].map((exit) => [exit, exit]));
  const legend: Record<string, Tile> = {};
  let spares = 0;
  for (const [symbol, tile] of given) {
    if (symbols.has(symbol)) legend[symbol] = tile;
    else if (tile.kind !== 'empty') {
      const adopted = known.get(writeTile(tile)) ?? spareSymbol(spares++);
      if (!(adopted in FIXED)) legend[adopted] = tile;
      known.set(writeTile(tile), adopted);
      symbols.set(symbol, adopted);
    }
  }
  return { symbols, legend: completed(legend) };
}

import type { Exit, Tile, Variant } from './level';

export interface Dialect {
  /** The first symbol for a tile is the one that is written. */
  readonly symbols: Readonly<Record<string, Tile>>;
  readonly variant: Variant;
  /** The default is the top row. */
  readonly exit?: Exit;
  /** The size of every level in the games that use it. */
  readonly usualSize?: { readonly width: number; readonly height: number };
}

const BOARD = {
  ' ': 'air',
  H: 'ladder',
  '-': 'pole',
  '*': 'coin',
  '%': 'enemy',
  '@': 'player',
  '+': 'gift',
  '?': 'gift',
  '&': 'gift',
  $: 'gift',
  P: 'gift',
  p: 'gift',
} as const;

export const DIALECTS = {
  board: { variant: 'house', symbols: { ...BOARD, '#': 'brick' } },
  /** Board.txt as written by games that have a diggable floor apart from their walls. */
  floors: { variant: 'house', symbols: { ...BOARD, '#': 'solid', '^': 'brick' } },
  classic: {
    variant: 'classic',
    usualSize: { width: 28, height: 16 },
    symbols: {
      ' ': 'air',
      '#': 'brick',
      '@': 'solid',
      H: 'ladder',
      '-': 'pole',
      $: 'coin',
      '0': 'enemy',
      '&': 'player',
      X: 'falseBrick',
      S: 'hiddenLadder',
    },
  },
  corpus: {
    variant: 'classic',
    // Its levels have lost their hidden ladders.
    exit: 'last-gold',
    usualSize: { width: 32, height: 22 },
    symbols: {
      '.': 'air',
      ' ': 'air',
      b: 'brick',
      B: 'solid',
      '#': 'ladder',
      '-': 'pole',
      G: 'coin',
      E: 'enemy',
      M: 'player',
    },
  },
} as const satisfies Record<string, Dialect>;
export type DialectName = keyof typeof DIALECTS;

export const isDialectName = (name: string): name is DialectName => Object.hasOwn(DIALECTS, name);

/**
 * Tells the dialects apart by the symbols that only one of them has, since `@ # $ &` mean different
 * things in each. `sized` returns whether the file has a line of sizes, as Board.txt does.
 */
export function detectDialect(rows: readonly string[], sized: boolean): DialectName {
  const counts = new Map<string, number>();
  for (const row of rows)
    for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const count = (symbols: string): number =>
    Array.from(symbols).reduce((sum, symbol) => sum + (counts.get(symbol) ?? 0), 0);

  if (count('bBGEM') > count('H@*%$&^')) return 'corpus';
  const board = count('^') > 0 ? 'floors' : 'board';
  const players = count('@');
  if (count('*') > 0 && players > 0 && (sized || players === 1 || count('&') === 0)) return board;
  if (count('&') > 0 && count('$') > 0) return 'classic';
  // The file lacks a player or a coin. What else it holds decides which is reported missing.
  return count(sized ? '0XS' : '&$0XS') > count('*%+?^') ? 'classic' : board;
}

/** A dungeon as its files state it. */

import type { LevelInfo } from '@/lib/engine/level';
import type { Item } from './items';
import type { PickupKind } from './legend';
import { WAYS, type Cell, type Direction } from './space';

/** An area that names no look is given one of these. */
export const PLAIN_LOOKS = [
  'stone',
  'garden',
  'cave',
  'crypt',
  'cistern',
  'library',
  'forge',
  'ice',
  'throne',
] as const;

export const LOOKS = [
  ...PLAIN_LOOKS,
  'meadow',
  'village',
  'forest',
  'shore',
  'mountain',
  'marsh',
  'moor',
  'quarry',
  'roost',
  'harbour',
  'hollow',
] as const;
export type Look = (typeof LOOKS)[number];

export interface Place {
  readonly north: number;
  readonly east: number;
}

export interface Area extends Place {
  /** Without the floor at the end of each row, or the rows of floor at the end. */
  readonly rows: readonly string[];
  readonly title: string;
  /** With null, the view chooses one. */
  readonly look: Look | null;
  /** What each sign or person says, by its symbol. */
  readonly signs: Readonly<Record<string, string>>;
  readonly isDark: boolean;
  /** Where its stairs lead: an area's name, `dungeon N` or `out`. Empty if it does not say. */
  readonly stairs: string;
  /** The names of the other areas whose switches its gates wait for. */
  readonly switches: readonly string[];
  /** In gems, for each kind of pickup that is for sale here. */
  readonly prices: Readonly<Partial<Record<PickupKind, number>>>;
}

/** What the hero starts with. */
export interface Kit {
  readonly items: readonly Item[];
  readonly hearts: number;
}

export const NO_KIT: Kit = { items: [], hearts: 3 };

export interface Dungeon extends LevelInfo {
  readonly kit: Kit;
  /** From south to north, and then from west to east. */
  readonly areas: readonly Area[];
}

export interface Mark extends Cell {
  readonly symbol: string;
}

export const nameOf = ({ north, east }: Place): string => `${north}-${east}`;

export function beyond({ north, east }: Place, direction: Direction): Place {
  return { north: north - WAYS[direction].y, east: east + WAYS[direction].x };
}

export const symbolAt = ({ rows }: Area, column: number, row: number): string =>
  rows[row]?.[column] ?? ' ';

const alphabets = new WeakMap<Area['rows'], string[]>();

/** The symbols that an area uses, once each. */
export function symbolsIn({ rows }: Area): string[] {
  const symbols = alphabets.get(rows) ?? [...new Set(rows.join('').replace(/(.)\1+/g, '$1'))];
  alphabets.set(rows, symbols);
  return symbols;
}

/** Where an area has the symbols that pass a test, in reading order. */
export function marksIn(area: Area, isWanted: (symbol: string) => boolean): Mark[] {
  const marks: Mark[] = [];
  for (const symbol of symbolsIn(area).filter(isWanted)) {
    area.rows.forEach((text, row) => {
      for (
        let column = text.indexOf(symbol);
        column >= 0;
        column = text.indexOf(symbol, column + 1)
      ) {
        marks.push({ symbol, column, row });
      }
    });
  }
  return marks.sort((a, b) => a.row - b.row || a.column - b.column);
}

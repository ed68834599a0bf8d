/** A dungeon as its files state it. */

import type { LevelInfo } from '@/lib/engine/level';
import { WAYS, type Cell, type Direction } from '../world/space';

export const LOOKS = [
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
  /** What each sign says, by its digit. */
  readonly signs: Readonly<Record<string, string>>;
}

export interface Dungeon extends LevelInfo {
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

/** Where an area has the symbols that pass a test, in reading order. */
export function marksIn({ rows }: Area, isWanted: (symbol: string) => boolean): Mark[] {
  const marks: Mark[] = [];
  rows.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) {
      const symbol = text.charAt(column);
      if (isWanted(symbol)) marks.push({ symbol, column, row });
    }
  });
  return marks;
}

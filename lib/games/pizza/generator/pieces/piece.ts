import type { Move } from '@/lib/games/pizza/level/map';
import type { Builder } from '../builder';

/** Lays a stretch of map. It starts from firm ground, and ends on some. */
export type Piece = (map: Builder) => void;

/** One thing that a level can be about. */
export interface Idea {
  /** Words for the level's name. */
  readonly nouns: readonly string[];
  /** What the rider is to do, for the level's `about` line. */
  readonly task: string;
  readonly sign: string;
  /** The least difficulty that has it. */
  readonly from?: number;
  readonly moves?: readonly Move[];
  /** An enemy that it lends to the other idea's pieces, late in the level. */
  readonly guest?: string;
  /** The first teaches it, and the others twist it. */
  readonly pieces: readonly [Piece, Piece, ...Piece[]];
}

export function times(count: number, lay: (index: number) => void): void {
  for (let index = 0; index < count; index++) lay(index);
}

/** Widens a landing into a yard for the guest enemy, if there is one. */
export function yard(map: Builder): void {
  if (!map.guest) return;
  map.floor(7, undefined, true);
  map.put(map.guest, -2);
  map.stepTo(-2);
}

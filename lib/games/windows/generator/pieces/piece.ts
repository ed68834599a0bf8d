import type { Lane } from '../lane';

export interface Piece {
  /** In level pixels. The player starts on floor just before it, and ends on its last 30. */
  readonly width: number;
  /** `sky` is no ceiling, and `channel` is a switch's symbol that no other piece has. */
  readonly needs?: 'sky' | 'channel';
  /** The least heat at which it is laid. */
  readonly from?: number;
  lay(lane: Lane): void;
}

/** One thing that a level can be about. */
export interface Idea {
  /** Words for the level's name. */
  readonly nouns: readonly string[];
  /** What is in the level, for its `about` line. */
  readonly subject: string;
  readonly hint: string;
  /** The first teaches it, and the others twist it. */
  readonly pieces: readonly Piece[];
}

/** The ends of the window's travel, along the lane and up the desk. */
export const [AHEAD, BACK, TOP, BOTTOM] = [80, -80, -60, 60];

/** How far before an edge the route stops, so that a misjudged step is not over it. */
export const BRINK = 8;

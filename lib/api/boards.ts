/** The JSON of the score API, shared by the server and its clients. */

import type { Figures } from '@/lib/engine/ranking';
import type { Earned } from './awards';
import type { Listing } from './catalogue';

export interface Receipt extends Figures {
  /** Also the id of the run's replay. */
  readonly id: string;
  /** The rank of the player's best run on the board, which may be an earlier one. */
  readonly rank: number;
  /** The medal that the run earned when it was sent. Null for a run that 1.0.0 stored. */
  readonly medal: Earned | null;
  /** The ids of the badges that the server found the run to earn. */
  readonly badges: readonly string[];
}

export interface BoardEntry extends Receipt {
  readonly name: string;
  /** ISO 8601. */
  readonly createdAt: string;
  /** Whether the row was sent from the device that is asking. */
  readonly mine: boolean;
}

export interface BoardPage {
  readonly entries: readonly BoardEntry[];
  readonly total: number;
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
  /** The asking device's rows, wherever on the board they are. */
  readonly own: readonly BoardEntry[];
}

/** A stored run, whether or not it is its player's best. */
export interface RunSummary extends Omit<BoardEntry, 'rank'> {
  readonly game: string;
  readonly level: string;
  readonly levelHash: string;
  readonly rules: number;
}

export interface RecentRun extends RunSummary {
  readonly listing: Listing;
}

/** The top row of each of a game's boards that has one, by level id. */
export type Records = Readonly<Record<string, BoardEntry>>;

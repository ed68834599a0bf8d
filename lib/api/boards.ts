/** The JSON of the score API, shared by the server and its clients. */

import type { Figures } from '@/lib/engine/ranking';
import type { Earned } from './awards';

/** What became of a run that was entered in a cup. */
export interface CupReceipt {
  readonly id: string;
  /** `earlier` is for the repeat of a run from before the cup opened, or of one that was removed from it. */
  readonly status: 'counted' | 'flagged' | 'earlier';
  /** That of the player's best run on the level, or null if none of theirs counts. */
  readonly place: number | null;
}

/** Why a run is left out of the fair view: it repeats another's, or has the solver's rhythm. */
export type Flag = 'copy' | 'solver';

export const VIEWS = ['all', 'fair'] as const;
export type View = (typeof VIEWS)[number];

/** Stands for a name or title that is masked. */
export const MASK = '•••••';

/** Who made something, as others see them. */
export interface Byline {
  /** `MASK` while the name is masked. */
  readonly name: string;
  /** The claimed name, masked like `name`, or null for a guest. */
  readonly player: string | null;
}

/** What the server found a run to be. */
export interface RunResult extends Figures {
  /** Also the id of the run's replay. */
  readonly id: string;
  /** The medal that the run earned when it was sent. Null for a run that 1.0.0 stored. */
  readonly medal: Earned | null;
  /** The ids of the badges that the server found the run to earn. */
  readonly badges: readonly string[];
  readonly flag: Flag | null;
}

export interface Receipt extends RunResult, Byline {
  /** The rank of the player's best run among all runs, which may be an earlier one. 0 for a run that is hidden. */
  readonly rank: number;
  /** The same in the fair view, or null if the player has no row there. */
  readonly fairRank: number | null;
  /** Set for a run that was entered in a cup, or in its day. */
  readonly cup?: CupReceipt;
  /** Set for a run of a generated level that came after its day or cup had closed. */
  readonly practice?: true;
}

export interface PostedRun extends RunResult, Byline {
  /** ISO 8601. */
  readonly createdAt: string;
  /** Whether it is the signed-in player's, or a guest's from the device that is asking. */
  readonly mine: boolean;
  /** Set on another's run while its day or cup is open. */
  readonly sealed?: true;
}

export interface BoardEntry extends PostedRun {
  readonly rank: number;
}

export interface BoardPage {
  readonly entries: readonly BoardEntry[];
  readonly total: number;
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
  /** The asker's rows, wherever on the board they are. */
  readonly own: readonly BoardEntry[];
  /** In the fair view alone: how many rows of the `all` view it leaves out. */
  readonly leftOut?: number;
}

/** A stored run, whether or not it is its player's best. */
export interface RunSummary extends PostedRun {
  readonly game: string;
  readonly level: string;
  readonly levelHash: string;
  readonly rules: number;
}

/** A run, ready to show in a list. */
export interface TitledRun extends RunSummary {
  /** Null if the level is no longer offered. */
  readonly levelName: string | null;
  /** As a board shows it, such as "0:11.48". */
  readonly result: string;
}

/** The top row of each of a game's boards that has one, by level id. */
export type Records = Readonly<Record<string, BoardEntry>>;

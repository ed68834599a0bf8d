import type { Bit } from './schema';

export interface CupRow {
  /** A day's is its `dayId`. */
  readonly id: string;
  readonly name: string;
  /** Null for a day, and once the player is deleted. */
  readonly organiser: string | null;
  readonly private: Bit;
  /** Null for a day, which anyone may play. */
  readonly join_code: string | null;
  readonly created_at: number;
  readonly opens_at: number;
  readonly closes_at: number;
  readonly cancelled: Bit;
  /** Whether a server has been running on this day. One on which none was breaks no streak. */
  readonly served: Bit;
  /** Its final `Tally[]`, as JSON. It is written once the cup has closed. */
  readonly result: string | null;
}

export interface CupLevelRow {
  readonly cup_id: string;
  /** From 0. */
  readonly place: number;
  readonly game: string;
  readonly level: string;
  /** With `rules`, the version that is played. Null until a generated level is made. */
  readonly level_hash: string | null;
  readonly rules: number | null;
  /** `Listing`, as JSON, so that a cup outlives a level's withdrawal. */
  readonly listing: string | null;
  /** What a generated level is made from. Null for any other. */
  readonly seed: number | null;
  readonly difficulty: number | null;
  /** A generated level's winning `Replay`, as JSON. */
  readonly solution: string | null;
  /** It changes with each run that is entered, so that a process knows when its copy of the board is stale. */
  readonly revision: string;
}

export interface CupTables {
  readonly arcade_cups: CupRow;
  readonly cup_levels: CupLevelRow;
  readonly cup_members: {
    readonly cup_id: string;
    readonly player_id: string;
    readonly joined_at: number;
    /** A removed member cannot join again. */
    readonly removed: Bit;
  };
  /** The first three of a closed cup. Each is known by one of their runs, so that it follows a takeover. */
  readonly cup_trophies: {
    readonly cup_id: string;
    readonly run_id: string;
    readonly rank: number;
    /** How many had points. */
    readonly players: number;
  };
  /** `daily-secret` seeds each day's levels. `boards-revision` changes with each change to many boards. */
  readonly arcade_values: {
    readonly name: 'daily-secret' | 'boards-revision';
    readonly value: string;
  };
}

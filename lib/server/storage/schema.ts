import type { Kysely } from 'kysely';
import type { Figures } from '@/lib/engine/ranking';

/** Runs are compared only on the same level under the same rules. */
export interface Board {
  readonly game: string;
  readonly level_hash: string;
  readonly rules: number;
}

export interface Player {
  /** The hash of the device's cookie, so that a copy of the database lets nobody pose as a player. */
  readonly device: string;
  readonly name: string;
}

/** A run's place in its board's order: less is better, column by column. */
export interface Position {
  /** The board's first measure, signed so that less is better. */
  readonly standing: number;
  readonly ticks: number;
  /** Ids grow with time, which gives a tie to the earlier run. */
  readonly run_id: string;
}

/** The text of a level that has been played, so that its replays outlive a redesign. */
export interface LevelRow {
  readonly game: string;
  readonly level: string;
  readonly level_hash: string;
  /** `Files`, as JSON. */
  readonly files: string;
}

/** Every accepted run. A row never changes. */
export interface RunRow extends Board, Player, Figures {
  readonly id: string;
  /** The hash of the key that makes a submission safe to repeat. */
  readonly key_hash: string | null;
  readonly level: string;
  /** A `Replay` without its files, as JSON. */
  readonly replay: string;
  /** Milliseconds since 1970. */
  readonly created_at: number;
}

/** Each player's best run on each board. */
export interface BestRow extends Board, Player, Position {}

export interface Schema {
  readonly levels: LevelRow;
  readonly runs: RunRow;
  readonly bests: BestRow;
}

/** The database, or a transaction in it. */
export type Database = Kysely<Schema>;

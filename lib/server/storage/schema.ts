import type { Kysely } from 'kysely';
import type { Earned } from '@/lib/api/awards';
import type { Figures } from '@/lib/engine/ranking';

/** Runs are compared only on the same version of the same level. */
export interface BoardKey extends LevelKey {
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

export interface LevelKey {
  readonly game: string;
  readonly level: string;
  readonly level_hash: string;
}

/** The text of a level that has been played, so that its replays outlive a redesign. */
export interface LevelRow extends LevelKey {
  /** `LevelText`, as JSON. */
  readonly text: string;
}

/** Every accepted run. A row never changes. */
export interface RunRow extends BoardKey, Player, Figures, Pick<Position, 'standing'> {
  readonly id: string;
  /** The hash of the key that makes a submission safe to repeat. */
  readonly key_hash: string | null;
  /** Null in a row that 1.0.0 stored. */
  readonly medal: Earned | null;
  /** Ids, with a space between them. */
  readonly badges: string;
  /** A `Replay` without its level's text, as JSON. */
  readonly replay: string;
  /** Milliseconds since 1970. */
  readonly created_at: number;
}

/** Each player's best run on each board. */
export interface BestRow extends BoardKey, Player, Position {}

/** How many players' best is one result. Only the database's triggers write it. */
export interface TallyRow extends BoardKey, Omit<Position, 'run_id'> {
  readonly players: number;
}

/** A level that a player has published. Its text is in `levels`. */
export interface PublicationRow extends LevelKey, Player {
  /** Its author can list a `withdrawn` level again. The host's `removed` is final. */
  readonly status: 'listed' | 'withdrawn' | 'removed';
  /** `Listing`, as JSON, so that browsing never parses a level. */
  readonly listing: string;
  /** The level's name and its author's, folded for searching. */
  readonly words: string;
  /** How many runs its board has accepted. */
  readonly plays: number;
  readonly created_at: number;
  /** The author's winning `Replay`, without its level's text, as JSON. */
  readonly proof: string;
}

export interface Schema {
  readonly levels: LevelRow;
  readonly runs: RunRow;
  readonly bests: BestRow;
  readonly tallies: TallyRow;
  readonly publications: PublicationRow;
  /** One row, which is rewritten to learn whether writes succeed. */
  readonly probes: { readonly id: number; readonly noise: string };
}

/** The database, or a transaction in it. */
export type Database = Kysely<Schema>;

export interface Connection {
  readonly db: Database;
  /** Whether it must be opened again, as when its file has been deleted. */
  isStale(): boolean;
  /** Throws, with the reason, for a database that can be read but must not be served. */
  checkFit(): Promise<void>;
  /** False when its disk is known to be full. */
  hasRoom(): boolean;
  close(): Promise<void>;
}

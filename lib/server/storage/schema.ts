import type { Kysely } from 'kysely';
import type { Earned } from '@/lib/api/awards';
import type { Flag, View } from '@/lib/api/boards';
import type { MaskStatus, SubjectKind } from '@/lib/api/moderation';
import type { Figures } from '@/lib/engine/ranking';
import type { FairnessTables } from './fairness-schema';
import type { CommunityTables } from './community-schema';
import type { CupTables } from './cup-schema';

/** The two databases share no boolean type. */
export type Bit = 0 | 1;

/** Runs are compared only on the same version of the same level. */
export interface BoardKey extends LevelKey {
  readonly rules: number;
}

/** Who sent a run or a level. */
export interface Author {
  /** The hash of the device's cookie, so that a copy of the database lets nobody pose as a player. */
  readonly device: string;
  /** As it was sent. A claimed player's work is shown under their present name. */
  readonly name: string;
  /** Null for a guest. */
  readonly player_id: string | null;
}

/** What runs and published levels have in common. */
export interface Work extends Author {
  /** Whether a moderator has hidden it. A ban hides it too, without changing this. */
  readonly hidden: Bit;
  /** The player who took it over from a guest. It stays if that is reversed, so that they cannot again. */
  readonly taken_by: string | null;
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

/** Every accepted run. Its inputs and figures never change. */
export interface RunRow extends BoardKey, Work, Figures, Pick<Position, 'standing'> {
  readonly id: string;
  /** The hash of the key that makes a submission safe to repeat. */
  readonly key_hash: string | null;
  /** Null in a row that 1.0.0 stored. */
  readonly medal: Earned | null;
  /** Ids, with a space between them. */
  readonly badges: string;
  /** Null in a row that 1.0.0 stored. */
  readonly won: Bit | null;
  /** What its medal is worth in the overall ranking. */
  readonly points: number;
  readonly flag: Flag | null;
  /** The run that a `copy` repeats, unless it repeats a stored solution. */
  readonly copy_of: string | null;
  /** Whether a moderator has looked at its flag. */
  readonly reviewed: Bit;
  /** The cup or day that it was entered in. It is sealed until that closes. */
  readonly cup_id: string | null;
  /** Whether it counts there, unless it is flagged. */
  readonly counts: Bit;
  /** A `Replay` without its level's text, as JSON. */
  readonly replay: string;
  /** Milliseconds since 1970. */
  readonly created_at: number;
}

/** One of the rankings that are kept of a board. */
export interface RankingKey extends BoardKey {
  /** `claimed` is the fair view without guests. A cup's board is a view too. */
  readonly view: View | 'claimed' | `cup:${string}`;
  /** The week whose runs it ranks, or `ALL_TIME`. */
  readonly week: number;
}

/** Each player's best run in each ranking. It follows from `runs`, and `bests.ts` keeps it so. */
export interface BestRow extends RankingKey, Position {
  /** A claimed player's id, or a guest's device. */
  readonly owner: string;
  /** A guest's name, or empty for a claimed player. */
  readonly guest: string;
  /** The name, folded for searching. */
  readonly words: string;
  /** Whether the player has a better run that this view leaves out. */
  readonly outdone: Bit;
}

/** How many players' best is one result. Only the database's triggers write it. */
export interface TallyRow extends RankingKey, Omit<Position, 'run_id'> {
  readonly players: number;
}

/** A level that a player has published. Its text is in `levels`. */
export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  /** The two `nameKeys` of the name. Each is unique. */
  readonly look_key: string;
  readonly case_key: string;
  readonly code_hash: string;
  readonly role: 'moderator' | null;
  readonly created_at: number;
}

/** A device that is signed in. */
export interface SignInRow {
  readonly id: string;
  readonly cookie_hash: string;
  readonly player_id: string;
  readonly device: string;
  readonly label: string;
  /** Whether it is on a shared computer, and so is never extended. */
  readonly shared: Bit;
  readonly created_at: number;
  readonly seen_at: number;
  readonly expires_at: number;
}

/** A signed-in device has at most one link, which ends with its sign-in. */
export interface DeviceLinkRow {
  readonly sign_in_id: string;
  readonly link_hash: string;
  readonly expires_at: number;
}

/** A player's points in one game, or in `ARCADE`. It follows from `runs`. */
export interface PointsRow {
  readonly player_id: string;
  readonly game: string;
  readonly points: number;
}

export interface MaskRow {
  readonly name: string;
  readonly status: MaskStatus;
  readonly created_at: number;
}

export interface ReportRow {
  readonly id: string;
  readonly kind: SubjectKind;
  readonly subject: string;
  /** A claimed player's id, or a guest's device. */
  readonly reporter: string;
  readonly reason: string;
  readonly closed: Bit;
}

export interface LogRow {
  readonly id: string;
  readonly created_at: number;
  /** The player's name at the time, or null for the command line. */
  readonly actor: string | null;
  readonly summary: string;
  /** The `Edit`s that reverse it, as JSON. Null if it is final. */
  readonly reversal: string | null;
  readonly undone: Bit;
}

/** A live race's room, so that any process can find its owner, or take it over. */
export interface RoomRow {
  readonly code: string;
  /** The id of the process that runs it, or last did. */
  readonly owner: string;
  /** The owner keeps moving this on. Once it has passed, the room is anyone's. */
  readonly held_until: number;
  /** `SavedRoom`, as JSON. */
  readonly saved: string;
}

/** Newer tables have long names, since a PostgreSQL database may be shared with another program. */
export interface Schema extends FairnessTables, CupTables, CommunityTables {
  readonly claimed_players: PlayerRow;
  readonly player_sign_ins: SignInRow;
  readonly device_links: DeviceLinkRow;
  readonly player_points: PointsRow;
  readonly masked_names: MaskRow;
  /** A subject is a claimed player's id, or a device. */
  readonly moderation_bans: { readonly subject: string };
  readonly moderation_reports: ReportRow;
  readonly moderation_log: LogRow;
  readonly levels: LevelRow;
  readonly runs: RunRow;
  readonly bests: BestRow;
  readonly tallies: TallyRow;
  readonly arcade_rooms: RoomRow;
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

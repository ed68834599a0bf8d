/** The JSON of the API for cups, shared by the server and its clients. A day is a cup that the server runs. */

import * as v from 'valibot';
import type { Marks } from '@/lib/engine/level';
import type { Award } from './awards';
import type { Byline } from './boards';
import { textField } from './fields';

/** For the first ten places on a level. Each later place has one point fewer, down to `FINISH_POINTS`. */
export const PLACE_POINTS = [100, 85, 75, 68, 62, 57, 53, 50, 47, 45] as const;
export const FINISH_POINTS = 10;

export const pointsForPlace = (place: number): number =>
  PLACE_POINTS[place - 1] ?? Math.max(FINISH_POINTS, 55 - place);

export const CUP_LIMITS = {
  nameLength: 60,
  levels: 20,
  freshLevels: 10,
  members: 10_000,
  /** From now to its close. */
  days: 366,
  /** From its opening to its close, and so the longest that a record's replay is sealed. */
  openDays: 100,
  /** Of one organiser's, that are waiting to be generated. */
  unmadeLevels: 20,
  /** That one player makes in a day. */
  cupsADay: 20,
} as const;

/** In a new cup's `levels`, `<game>/fresh` or `<game>/fresh-<difficulty>` asks for a generated level. */
export const FRESH = 'fresh';

const time = v.pipe(
  textField,
  v.isoTimestamp('must be a time with its zone, such as 2030-01-31T09:00:00Z'),
  v.transform(Date.parse),
  v.number('must be a time that exists'),
);

export const newCupSchema = v.object({
  name: textField,
  levels: v.pipe(
    v.array(textField, 'must be a list such as ["pizza/01-first-order"]'),
    v.minLength(1, 'must name at least one level'),
    v.maxLength(CUP_LIMITS.levels, `must name at most ${CUP_LIMITS.levels} levels`),
  ),
  opensAt: v.optional(time),
  closesAt: time,
  private: v.optional(v.boolean('must be true or false'), false),
});
export type NewCup = v.InferInput<typeof newCupSchema>;

export const extensionSchema = v.object({ closesAt: time });

export type CupState = 'upcoming' | 'open' | 'closed' | 'cancelled';

export interface CupSummary {
  readonly id: string;
  readonly name: string;
  /** ISO 8601. */
  readonly opensAt: string;
  /** ISO 8601. */
  readonly closesAt: string;
  readonly state: CupState;
  readonly private: boolean;
  /** Null for a day, and once the organiser's account is deleted. */
  readonly organiser: string | null;
  readonly members: number;
}

export interface CupLevel {
  readonly game: string;
  /** Null for a fresh level before its cup opens, or while it is being made. */
  readonly id: string | null;
  readonly name: string | null;
  readonly marks: Marks | null;
  /** The asker's run that counts. */
  readonly own: {
    readonly place: number;
    readonly result: string;
    readonly award: Award | null;
  } | null;
}

export interface Standing extends Byline {
  readonly rank: number;
  readonly points: number;
  /** For each level, the player's place and the id of their run. */
  readonly places: readonly ({ readonly place: number; readonly run: string } | null)[];
  readonly mine: boolean;
  /** The claimed player's id, by which one whose name is masked can be removed. Null for a guest. */
  readonly id: string | null;
}

export interface Cup extends CupSummary {
  /** The server's time, for a countdown on a device whose clock is wrong. ISO 8601. */
  readonly now: string;
  readonly levels: readonly CupLevel[];
  /** A page of the players who have points. */
  readonly standings: readonly Standing[];
  readonly total: number;
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
  readonly own: Standing | null;
  /** Those of the 100 newest members who have no points yet. `flagged` is the id of a run of theirs that was. */
  readonly waiting: readonly {
    readonly id: string;
    readonly name: string;
    readonly flagged: string | null;
  }[];
  readonly membership: 'member' | 'removed' | null;
  /** Whether the asker is its organiser or a moderator. */
  readonly canManage: boolean;
  /** Null for a day. */
  readonly joinCode: string | null;
}

export interface Day extends Cup {
  /** `yyyy-mm-dd`, in UTC. */
  readonly date: string;
  /** From 1 on Monday to 7 on Sunday. */
  readonly difficulty: number;
  /** On how many days in a row the asker has had a run count, up to today or yesterday. */
  readonly streak: number;
  /** The dates of the nearest days that can be played. */
  readonly previous: string | null;
  readonly following: string | null;
}

export interface CupLists {
  /** Those that the signed-in player organises or has joined. */
  readonly own: readonly CupSummary[];
  /** Public ones that have not closed. */
  readonly public: readonly CupSummary[];
}

export interface Trophy {
  readonly cup: Pick<CupSummary, 'name' | 'closesAt'> & { readonly id: string | null };
  /** 1, 2 or 3. */
  readonly rank: number;
  /** How many had points. */
  readonly players: number;
}

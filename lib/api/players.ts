/** The JSON of the API for claimed players, shared by the server and its clients. */

import type { Award } from './awards';
import type { Byline, RunSummary, TitledRun } from './boards';
import type { PublishedLevel } from './community';
import type { Trophy } from './cups';

/** A claimed player, as they see themselves. */
export interface Account {
  /** It stays the same through a rename. */
  readonly id: string;
  readonly name: string;
  readonly role: 'moderator' | null;
  /** Whether others see the name masked. */
  readonly masked: boolean;
  /** Whether the player or this device is banned, and so can post nothing. */
  readonly banned: boolean;
}

export interface SessionAnswer {
  readonly player: Account | null;
}

export interface Claim extends Pick<Account, 'id' | 'name'> {
  /** The server keeps only its hash, so it is never given again. */
  readonly recoveryCode: string;
}

export interface SignedInDevice {
  readonly id: string;
  /** Its browser and system, such as "Firefox on Android". */
  readonly label: string;
  /** ISO 8601. */
  readonly signedInAt: string;
  /** ISO 8601, to within an hour. */
  readonly seenAt: string;
  /** Whether it is the device that is asking. */
  readonly current: boolean;
}

/** Signs one more device in, once. */
export interface DeviceLink {
  readonly link: string;
  /** ISO 8601. */
  readonly expiresAt: string;
}

/** A guest's work on this device, under a name that reads like the signed-in player's. */
export interface Takeover {
  /** The latest 100. */
  readonly runs: readonly TitledRun[];
  /** The latest 100. */
  readonly levels: readonly PublishedLevel[];
  readonly totals: { readonly runs: number; readonly levels: number };
}

/** A run that gives its player a best, a medal or a badge. */
export interface KeptRun extends RunSummary {
  readonly won: boolean;
  readonly inputs: string;
}

export interface KeptRunsPage {
  /** Oldest first. */
  readonly runs: readonly KeptRun[];
  /** The cursor of the next page, or null on the last. A run's id is a cursor too. */
  readonly next: string | null;
}

/** What the best medal on each shipped level adds to a player's points. */
export const POINTS: Readonly<Record<Award, number>> = { bronze: 1, silver: 2, gold: 3, author: 4 };

export interface RankedPlayer {
  /** Players with equal points share a rank. */
  readonly rank: number;
  /** `MASK` while the name is masked. */
  readonly player: string;
  readonly points: number;
  readonly mine: boolean;
}

export interface RankingPage {
  readonly entries: readonly RankedPlayer[];
  readonly total: number;
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
  /** The signed-in player's row, if they have points. */
  readonly own: RankedPlayer | null;
}

/** How a player stands in one game, or in the arcade. */
export interface Achievements {
  readonly points: number;
  /** Null without points. */
  readonly rank: number | null;
  /** On how many levels each medal is their best. */
  readonly medals: Readonly<Record<Award, number>>;
}

export interface Profile extends Achievements {
  /** `MASK` while the name is masked. */
  readonly name: string;
  /** ISO 8601. */
  readonly createdAt: string;
  readonly mine: boolean;
  /** By game id. */
  readonly games: Readonly<Record<string, Achievements>>;
  /** Their runs that top the fair view of a shipped level. */
  readonly records: readonly TitledRun[];
  /** The latest 24. */
  readonly levels: readonly PublishedLevel[];
  readonly recent: readonly TitledRun[];
  /** The latest 60 places on a podium, of days and of cups. */
  readonly trophies: readonly Trophy[];
}

export interface RecordHolder extends Byline {
  readonly records: number;
  readonly mine: boolean;
}

/** What the hall shows of the boards. All of it is from the fair view. */
export interface Activity {
  readonly holders: readonly RecordHolder[];
  readonly recent: readonly TitledRun[];
  /** Others' runs that were made after one of the asker's bests, and beat it. Newest first. */
  readonly beatenBy: readonly TitledRun[];
}

/** What the host has set. */
export interface Site {
  readonly name: string;
  /** Whether the fair view leaves out guests. */
  readonly claimedOnly: boolean;
  /** The origin for links that are shared, if the host has given one. */
  readonly publicUrl?: string;
  /** Set when no other site may frame a level. */
  readonly noEmbed?: true;
}

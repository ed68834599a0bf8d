/** The JSON of the API for published levels, shared by the server and its clients. */

import type { Replay } from '@/lib/engine/replay';
import type { Setback } from '@/lib/engine/trail';
import type { BoardPage } from './boards';
import type { Listing } from './catalogue';

export const ORDERS = ['liked', 'newest', 'played', 'hard'] as const;
export type Order = (typeof ORDERS)[number];

/** Each difficulty, with the clear rate from which it begins. */
export const DIFFICULTIES = { easy: 0.5, normal: 0.2, hard: 0.05, expert: 0 } as const;
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** `mine` and `favourites` are the asker's, unlisted levels among them. `uncleared` leaves out their own. */
export const SELECTIONS = ['featured', 'favourites', 'mine', 'uncleared'] as const;
export type Selection = (typeof SELECTIONS)[number];

export const FEEDBACK_LIMITS = {
  /** That count for one device on one board. None counts after its first clear. */
  attempts: 10,
  /** That must have tried a level before it has a difficulty. */
  devices: 3,
  /** Failed attempts that are kept of a level. */
  sample: 100,
  /** Of one attempt. A browser can still send this much while its page is closing. */
  bytes: 60 * 1024,
  ticks: 15 * 60 * 60,
} as const;

/** What `copyOf` is for the level that an editor starts with. */
export const STARTER_ID = 'starter';

export interface PublishedLevel extends Listing {
  readonly game: string;
  readonly author: string;
  /** The author's claimed name, or null for a guest. */
  readonly player: string | null;
  /** How many runs its boards have accepted. */
  readonly plays: number;
  /** The size of its files, as JSON. */
  readonly bytes: number;
  /** ISO 8601. */
  readonly createdAt: string;
  /** Whether it is the asker's, who may then revise and withdraw it. */
  readonly mine: boolean;
  /** From 1. */
  readonly revision: number;
  readonly likes: number;
  /** With `clears`, by others than its author, since its play last changed. */
  readonly attempts: number;
  readonly clears: number;
  /** Null until enough devices have tried it. */
  readonly difficulty: Difficulty | null;
  /** The id of the level that it was made from. */
  readonly remixOf: string | null;
  /** The id of an earlier level that it plays the same as, or `STARTER_ID`. */
  readonly copyOf: string | null;
  readonly featured: boolean;
  /** Whether its author keeps it out of the lists. A copy is left out of them anyway. */
  readonly unlisted: boolean;
  /** Only its author is ever shown one that is. */
  readonly withdrawn: boolean;
}

/** What the asker has done about a level. */
export interface Picks {
  readonly liked: boolean;
  readonly favourite: boolean;
}

export interface ProvenLevel extends PublishedLevel, Picks {
  /** The author's winning run, which carries the level. */
  readonly replay: Replay;
}

export interface CommunityPage {
  readonly entries: readonly PublishedLevel[];
  readonly total: number;
  /** The cursor of the next page, or null on the last. */
  readonly next: string | null;
  /** False when the host takes no new levels. */
  readonly publishing: boolean;
}

/** A try in which a player died or gave up. Nothing says whose it was. */
export interface Attempt {
  readonly inputs: string;
  readonly setbacks: readonly Setback[];
}

/** What a level's author is shown of how it is played. */
export interface Feedback {
  readonly level: PublishedLevel;
  readonly sample: readonly Attempt[];
}

export interface AttemptReceipt {
  readonly counted: boolean;
  /** Whether a further failure from this device would count. One that had no cookie has been given one. */
  readonly more: boolean;
}

/** Such as "35%". A rate that is neither nothing nor everything is never rounded to one. */
export function formatClearRate({ attempts, clears }: PublishedLevel): string {
  const [least, most] = [clears > 0 ? 1 : 0, clears < attempts ? 99 : 100];
  return `${Math.max(least, Math.min(most, Math.round((100 * clears) / attempts)))}%`;
}

/** A level that another is a remix or a copy of. */
export interface Relative {
  /** Null if it is not open to everyone. */
  readonly id: string | null;
  readonly name: string;
  /** Null for one of the arcade's own. */
  readonly author: string | null;
}

export interface LevelPageView {
  readonly level: PublishedLevel;
  /** Null for a level that is withdrawn. */
  readonly board: BoardPage | null;
  /** How many players are on each of the level's earlier boards. */
  readonly earlierTotals: readonly number[];
  readonly picks: Picks;
  /** What it is a remix of. */
  readonly source: Relative | null;
  /** What it is a copy of. */
  readonly original: Relative | null;
  readonly canFeature: boolean;
}

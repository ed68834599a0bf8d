import type { MaskStatus } from '@/lib/api/moderation';
import type { Bit, LevelKey, Work } from './schema';

/** A published level. It holds nothing long, since a list may read every row. */
export interface PublicationRow extends LevelKey, Work {
  /** Its author can list a `withdrawn` level again. The host's `removed` is final. */
  readonly status: 'listed' | 'withdrawn' | 'removed';
  /** Of its title and description. Null if they were never masked. */
  readonly mask: MaskStatus | null;
  /** The level's name, its description and its author's name, folded for searching. */
  readonly words: string;
  /** Its author's name alone, folded likewise. */
  readonly author_words: string;
  /** How many runs its boards have accepted. */
  readonly plays: number;
  readonly created_at: number;
  readonly revision: number;
  readonly unlisted: Bit;
  readonly featured: Bit;
  readonly remix_of: string | null;
  readonly copy_of: string | null;
  readonly likes: number;
  /** These three are of the present `level_hash`. */
  readonly attempts: number;
  readonly clears: number;
  readonly devices: number;
  /** The share of attempts that fail, in thousandths, or `UNRATED`. */
  readonly hardness: number;
}

export const UNRATED = -1;

export interface CommunityTables {
  readonly publications: PublicationRow;
  /** One row for each way that a level has played. A revision that changes no play rewrites its row. */
  readonly arcade_revisions: {
    readonly level: string;
    readonly level_hash: string;
    /** `Listing`, as JSON, so that browsing never parses a level. */
    readonly listing: string;
    /** The author's winning `Replay`, without its level's text, as JSON. */
    readonly proof: string;
  };
  /** A like's `owner` is a claimed player. A favourite's may also be a device. */
  readonly arcade_picks: {
    readonly owner: string;
    readonly kind: 'like' | 'favourite';
    readonly level: string;
  };
  /** How much of a level's `attempts` and `clears` each device has made. */
  readonly arcade_tries: {
    readonly level: string;
    readonly device: string;
    readonly attempts: number;
    readonly cleared: Bit;
  };
  /** A level's sample of attempts. It is not linked to `arcade_tries`. */
  readonly arcade_attempts: {
    readonly level: string;
    readonly slot: number;
    /** `Attempt`, as JSON. */
    readonly attempt: string;
  };
}

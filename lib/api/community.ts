/** The JSON of the API for published levels, shared by the server and its clients. */

import type { Listing } from './catalogue';
import type { Replay } from '@/lib/engine/replay';

export interface PublishedLevel extends Listing {
  readonly game: string;
  readonly author: string;
  /** The author's claimed name, or null for a guest. */
  readonly player: string | null;
  /** How many runs its board has accepted. */
  readonly plays: number;
  /** The size of its files, as JSON. */
  readonly bytes: number;
  /** ISO 8601. */
  readonly createdAt: string;
  /** Whether it is the asker's, who may then withdraw it. */
  readonly mine: boolean;
}

export interface ProvenLevel extends PublishedLevel {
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

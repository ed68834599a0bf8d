/** Where levels come from. An id is read here and nowhere else, to find its source. */

import type { LevelText } from '@/lib/engine/course';
import type { Listing } from './catalogue';

/** The id of any level that only the browser has: from a link, "My levels" or an editor. */
export const CUSTOM_ID = 'custom';

/** How each kind of id begins. */
export const ID_PREFIXES = { host: 'h-', published: 'c-', daily: 'd-', fresh: 'f-' } as const;

export type LevelKind = keyof typeof ID_PREFIXES | 'shipped' | 'custom';

export function kindOf(id: string): LevelKind {
  const prefixed = Object.keys(ID_PREFIXES) as (keyof typeof ID_PREFIXES)[];
  const kind = prefixed.find((each) => id.startsWith(ID_PREFIXES[each]));
  return kind ?? (id === CUSTOM_ID ? 'custom' : 'shipped');
}

/** Whether a level was made by the server, for a day or a cup. */
export const isGenerated = (id: string): boolean => ['daily', 'fresh'].includes(kindOf(id));

/** The id of a day's cup, and of each of its levels. `date` is `yyyy-mm-dd`. */
export const dayId = (date: string): string => ID_PREFIXES.daily + date.replaceAll('-', '');

/** Undefined for any id but a day's. */
export const dateOfDay = (id: string): string | undefined =>
  /^d-(\d{4})(\d\d)(\d\d)$/.exec(id)?.slice(1).join('-');

interface Traits {
  /** Whether the server ranks its runs. */
  readonly hasHostedBoard: boolean;
  /** Whether another site's page may show it. */
  readonly isEmbeddable?: true;
  /** Whose winning run is kept with it, if anyone's. */
  readonly solvedBy: 'solver' | 'author' | null;
}

const TRAITS: Readonly<Record<LevelKind, Traits>> = {
  shipped: { hasHostedBoard: true, isEmbeddable: true, solvedBy: 'solver' },
  host: { hasHostedBoard: true, isEmbeddable: true, solvedBy: null },
  published: { hasHostedBoard: true, isEmbeddable: true, solvedBy: 'author' },
  daily: { hasHostedBoard: true, solvedBy: 'solver' },
  fresh: { hasHostedBoard: true, solvedBy: 'solver' },
  custom: { hasHostedBoard: false, solvedBy: null },
};

export const traitsOf = (id: string): Traits => TRAITS[kindOf(id)];

export interface SourcedText extends LevelText, Pick<Listing, 'authorMark' | 'sealedUntil'> {
  /** The rules version that the level stays on. Without one it is played under the newest. */
  readonly rules?: number;
  /** The address of the level after it in its pack. */
  readonly next?: string;
  /** Set while a published level's title is masked. */
  readonly masked?: true;
}

/**
 * One kind of level. The browser and the server each have a table of these, by kind, and each has
 * its own `Address`: what it takes to find a level there.
 */
export interface LevelSource<Address> {
  /** The level as it is today, or the version of it that has a `hash`. */
  text(address: Address, hash?: string): Promise<SourcedText>;
}

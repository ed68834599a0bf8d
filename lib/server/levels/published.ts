/** The levels that players have published. Each stays on the rules version of its author's win. */

import { MASK } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { ID_PREFIXES } from '@/lib/api/level-source';
import { FIRST_RULES } from '@/lib/engine/versions';
import { withDatabase } from '../storage/database';
import { countPlay, listedPublications, type Publication } from '../storage/publications';
import { noSuchLevel, type LevelAddress, type ServerLevelSource } from './source';
import { withPlainInfo } from '@/lib/engine/level';
import { storedText } from './stored';

const PUBLISHED_ID = new RegExp(`^${ID_PREFIXES.published}[0-9a-f]{12}$`);

/** Undefined for a level that is withdrawn, removed or hidden, or that never was. */
export async function findListed(id: string): Promise<Publication | undefined> {
  if (!PUBLISHED_ID.test(id)) return undefined;
  return withDatabase((db) => listedPublications(db).where('level', '=', id).executeTakeFirst());
}

/** Release 1.0.0 had one rules version, and did not store it in a listing. */
export function unmaskedListing({ listing }: Publication): Listing {
  const stored = JSON.parse(listing) as Omit<Listing, 'rules'>;
  return withPlainInfo({ rules: FIRST_RULES, ...stored, earlier: [] });
}

export function publishedListing(row: Publication): Listing {
  const isMasked = row.mask !== null && row.mask !== 'allowed';
  return { ...unmaskedListing(row), ...(isMasked && { name: MASK, about: '' }) };
}

async function listing(address: LevelAddress): Promise<Listing> {
  const row = await findListed(address.id);
  if (row?.game !== address.game.about.id) throw noSuchLevel(address);
  return publishedListing(row);
}

export const publishedSource: ServerLevelSource = {
  listing,
  async text(address) {
    const { hash: level_hash, rules, name } = await listing(address);
    const key = { game: address.game.about.id, level: address.id, level_hash };
    const text = await storedText(key);
    if (!text) throw noSuchLevel(address);
    return { ...text, rules, ...(name === MASK && { masked: true }) };
  },
  countRun: countPlay,
};

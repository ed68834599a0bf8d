/** Every level that has a board here: shipped, from the host's folder or published. */

import { COMMUNITY_PREFIX, type LevelText, type Listing } from '@/lib/api/catalogue';
import { quote, Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { offeredCourse } from './host';
import { withDatabase } from '../storage/database';
import { findLevel } from '../storage/levels';
import { findPublication } from '../storage/publications';

export const PUBLISHED_ID = new RegExp(`^${COMMUNITY_PREFIX}[0-9a-f]{12}$`);

export async function listingFor(game: string, level: string): Promise<Listing> {
  if (!PUBLISHED_ID.test(level)) return (await offeredCourse(game, level)).listing;
  const { about } = await loadGame(game);
  const row = await withDatabase((db) => findPublication(db, level));
  if (row?.game === game && row.status === 'listed') return JSON.parse(row.listing) as Listing;
  throw new Refusal('unknown', `${about.title} has no level ${quote(level)}`);
}

/** This server's own copy of a level: as offered today, or an earlier design that it has runs of. */
export async function levelVersion(game: string, level: string, hash?: string): Promise<LevelText> {
  const listing = await listingFor(game, level);
  const level_hash = hash ?? listing.hash;
  if (level_hash === listing.hash && !PUBLISHED_ID.test(level)) {
    const { files, index } = await offeredCourse(game, level);
    return { files, index };
  }
  const text = /^[0-9a-f]{64}$/.test(level_hash)
    ? await withDatabase((db) => findLevel(db, { game, level, level_hash }))
    : undefined;
  if (text) return text;
  throw new Refusal('version', `"${listing.name}" has no version ${quote(level_hash)} here`);
}

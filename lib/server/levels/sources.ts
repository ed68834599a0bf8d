/** Every level that has a board on this server, whatever its source. */

import type { Listing } from '@/lib/api/catalogue';
import { kindOf, type LevelKind, type SourcedText } from '@/lib/api/level-source';
import { quote, Refusal } from '@/lib/engine/refusal';
import { loadGame } from '@/lib/games';
import { generatedSource } from './generated';
import { hostSource } from './host';
import { publishedSource } from './published';
import { shippedSource } from './shipped';
import { noSuchLevel, type LevelAddress, type ServerLevelSource } from './source';
import { storedText } from './stored';

const refuse = (address: LevelAddress): Promise<never> => Promise.reject(noSuchLevel(address));

const SOURCES: Readonly<Record<LevelKind, ServerLevelSource>> = {
  shipped: shippedSource,
  host: hostSource,
  published: publishedSource,
  daily: generatedSource,
  fresh: generatedSource,
  custom: { listing: refuse, text: refuse },
};

export const sourceOf = (id: string): ServerLevelSource => SOURCES[kindOf(id)];

export async function listingFor(gameId: string, id: string): Promise<Listing> {
  return sourceOf(id).listing({ game: await loadGame(gameId), id });
}

/** A level's text as it is today, or an older one that its source keeps or this server has runs of. */
export async function levelText(gameId: string, id: string, hash?: string): Promise<SourcedText> {
  const listing = await listingFor(gameId, id);
  if (hash === undefined || [listing, ...listing.earlier].some((each) => each.hash === hash)) {
    return sourceOf(id).text({ game: await loadGame(gameId), id }, hash);
  }
  const key = { game: gameId, level: id, level_hash: hash };
  const played = /^[0-9a-f]{64}$/.test(hash) && (await storedText(key));
  if (played) return played;
  throw new Refusal('version', `"${listing.name}" has no version ${quote(hash)} here`);
}

/** Levels that players publish. */

import type { CommunityPage, ProvenLevel, PublishedLevel } from '@/lib/api/community';
import { checkLevelSize } from '@/lib/engine/limits';
import { checkNames } from '@/lib/engine/new-files';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { isoTime, now } from './clock';
import { enterRun, runOf } from './enter';
import { checkNotSealed } from './levels/generated';
import { findListed, publishedListing } from './levels/published';
import { levelText } from './levels/sources';
import { screenLevel, screenName } from './names/masks';
import { takeTurn } from './pacing';
import { pageRows } from './paging';
import { bylineOf } from './runs';
import { isPublishingOn } from './settings';
import { ownerOf } from './storage/authors';
import { withDatabase, write } from './storage/database';
import { keepLevel } from './storage/levels';
import { lockEntry } from './storage/locks';
import {
  addPublication,
  findProof,
  findPublication,
  matching,
  pageOf,
  setStatus,
  wordsOf,
  type Publication,
} from './storage/publications';
import type { Author, Database } from './storage/schema';
import type { Submission } from './submission';
import { verify } from './verification/verify';
import { isOwn, type Visitor } from './visitor';

const DEFAULT_PAGE_ROWS = 24;
/** In characters. A file may say more, and keeps it; a list of levels stays small. */
const LONGEST = { name: 80, about: 300 };

export interface Browsing {
  readonly game?: string;
  readonly order?: string;
  readonly search?: string;
  readonly limit?: number;
  readonly cursor?: number;
}

export function toPublished(row: Publication, visitor: Visitor): PublishedLevel {
  const { game, plays, bytes } = row;
  const { name: author, player } = bylineOf(row);
  const [createdAt, mine] = [isoTime(row.created_at), isOwn(visitor, row)];
  return { ...publishedListing(row), game, author, player, plays, bytes, createdAt, mine };
}

export async function listedLevel(id: string): Promise<Publication> {
  const row = await findListed(id);
  if (row) return row;
  throw new Refusal('unknown', 'There is no published level with that id');
}

export async function browse(query: Browsing, visitor: Visitor): Promise<CommunityPage> {
  const { game, order = 'newest', search: text, cursor: offset = 0 } = query;
  if (game !== undefined) await loadGame(game);
  if (order !== 'newest' && order !== 'played') {
    throw new Refusal('malformed', 'The order must be "newest" or "played"');
  }
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  const { rows, total } = await withDatabase((db) =>
    pageOf(matching(db, { game, order, text }), { limit, offset }),
  );
  const next = offset + limit < total ? String(offset + limit) : null;
  const entries = rows.map((row) => toPublished(row, visitor));
  return { entries, total, next, publishing: isPublishingOn() };
}

export async function provenLevel(id: string, visitor: Visitor): Promise<ProvenLevel> {
  const row = await listedLevel(id);
  const { proof } = await withDatabase((db) => findProof(db, id));
  const replay = { ...(JSON.parse(proof) as Replay), ...(await levelText(row.game, id)) };
  return { ...toPublished(row, visitor), replay };
}

/** The same text from the same device is the same level, but a claimed player's stays theirs. */
async function listAgain(db: Database, id: string, author: Author, words: string): Promise<void> {
  const holder = (await findPublication(db, id))?.player_id ?? null;
  if (holder !== null && holder !== author.player_id) {
    throw new Refusal('forbidden', 'Another player has published this level from this device');
  }
  await screenName(db, author.name);
  await setStatus(db, id, 'listed', { name: author.name, words });
}

/**
 * Re-runs the author's win on the level that it carries, and lists the level with that run. `cookie`
 * is the device's, from which the level's id follows.
 */
export async function publish(
  { replay: sent }: Submission,
  author: Author,
  cookie: string,
): Promise<{ level: PublishedLevel; isNew: boolean }> {
  if (!sent.files) throw new Refusal('malformed', 'The replay must carry its level in "files"');
  checkNames(Object.keys(sent.files));
  const size = Object.values(sent.files).reduce((sum, { length }) => sum + length, 0);
  checkLevelSize(size);
  const text = { files: sent.files, index: sent.index };
  const verified = await verify(text, sent, cookie);
  const id = verified.replay.level;
  if (verified.result.outcome !== 'won') {
    throw new Refusal('unqualified', 'The run is lost, and only a level that was won is published');
  }
  await checkNotSealed(verified.hashes);
  const run = await runOf(verified, author);
  const name = verified.listing.name.slice(0, LONGEST.name);
  const about = verified.listing.about.slice(0, LONGEST.about);
  const words = wordsOf(name, author.name);

  await takeTurn(size);
  const isNew = await write(async (db) => {
    await lockEntry(db, ownerOf(author), run.level_hash);
    await keepLevel(db, run, verified.keptText ?? text);
    const added = await addPublication(db, {
      game: run.game,
      level: id,
      level_hash: run.level_hash,
      ...author,
      status: 'listed',
      mask: screenLevel({ name, about }),
      listing: JSON.stringify({ ...verified.listing, name, about }),
      words,
      plays: 0,
      created_at: now(),
      proof: run.replay,
    });
    if (added) await enterRun(db, run, verified.evidence);
    else await listAgain(db, id, author, words);
    return added;
  });
  const row = await findListed(id);
  if (row) return { level: { ...toPublished(row, {}), mine: true }, isNew };
  throw new Refusal('forbidden', 'The host has removed this level');
}

/** Unlists a level. Its runs stay, and their replays play. */
export async function withdraw(id: string, visitor: Visitor): Promise<void> {
  if (!isOwn(visitor, await listedLevel(id))) {
    throw new Refusal('forbidden', 'Only the author of a level can withdraw it');
  }
  await write((db) => setStatus(db, id, 'withdrawn'));
}

/** Levels that players publish. A `device` is the raw value of the asker's cookie. */

import type { CommunityPage, ProvenLevel, PublishedLevel } from '@/lib/api/community';
import { checkLevelSize } from '@/lib/engine/limits';
import { checkNames } from '@/lib/engine/new-files';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { hashDevice } from './device';
import { findListed, publishedListing } from './levels/published';
import { levelText } from './levels/sources';
import { takeTurn } from './pacing';
import { pageRows } from './paging';
import { isPublishingOn } from './settings';
import { withDatabase, write } from './storage/database';
import { keepLevel } from './storage/levels';
import {
  addPublication,
  findProof,
  findPublication,
  fold,
  listPublications,
  setStatus,
  type Publication,
} from './storage/publications';
import type { Submission } from './submission';
import { enterRun, runOf } from './submit';
import { verify } from './verification/verify';

const DEFAULT_PAGE_ROWS = 24;
/** In characters. A file may say more, and keeps it; a list of levels stays small. */
const LONGEST = { name: 80, about: 300 };

export interface Browsing {
  readonly game?: string;
  readonly order?: string;
  readonly search?: string;
  readonly limit?: number;
  readonly cursor?: number;
  readonly device?: string;
}

function toEntry(row: Publication, device?: string): PublishedLevel {
  const { game, name: author, plays, bytes } = row;
  const createdAt = new Date(row.created_at).toISOString();
  const mine = device !== undefined && hashDevice(device) === row.device;
  return { ...publishedListing(row), game, author, plays, bytes, createdAt, mine };
}

async function listed(id: string): Promise<Publication> {
  const row = await findListed(id);
  if (row) return row;
  throw new Refusal('unknown', 'There is no published level with that id');
}

export async function browse(query: Browsing): Promise<CommunityPage> {
  const { game, order = 'newest', search: text, cursor: offset = 0, device } = query;
  if (game !== undefined) await loadGame(game);
  if (order !== 'newest' && order !== 'played') {
    throw new Refusal('malformed', 'The order must be "newest" or "played"');
  }
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  const { rows, total } = await withDatabase((db) =>
    listPublications(db, { game, order, text }, { limit, offset }),
  );
  const next = offset + limit < total ? String(offset + limit) : null;
  const entries = rows.map((row) => toEntry(row, device));
  return { entries, total, next, publishing: isPublishingOn() };
}

export async function provenLevel(id: string, device?: string): Promise<ProvenLevel> {
  const row = await listed(id);
  const { proof } = await withDatabase((db) => findProof(db, id));
  const replay = { ...(JSON.parse(proof) as Replay), ...(await levelText(row.game, id)) };
  return { ...toEntry(row, device), replay };
}

/** Re-runs the author's win on the level that it carries, and lists the level with that run. */
export async function publish(
  { name, replay: sent }: Submission,
  device: string,
): Promise<{ level: PublishedLevel; isNew: boolean }> {
  if (!sent.files) throw new Refusal('malformed', 'The replay must carry its level in "files"');
  checkNames(Object.keys(sent.files));
  const size = Object.values(sent.files).reduce((sum, { length }) => sum + length, 0);
  checkLevelSize(size);
  const text = { files: sent.files, index: sent.index };
  const verified = await verify(text, sent, device);
  const id = verified.replay.level;
  if (verified.result.outcome !== 'won') {
    throw new Refusal('unqualified', 'The run is lost, and only a level that was won is published');
  }
  const player = { device: hashDevice(device), name };
  const run = runOf(verified, player);
  const title = verified.listing.name.slice(0, LONGEST.name);
  const about = verified.listing.about.slice(0, LONGEST.about);
  const words = `${fold(title)}\n${fold(name)}`;

  await takeTurn(size);
  const isNew = await write(async (transaction) => {
    await keepLevel(transaction, run, verified.keptText ?? text);
    const added = await addPublication(transaction, {
      game: run.game,
      level: id,
      level_hash: run.level_hash,
      ...player,
      status: 'listed',
      listing: JSON.stringify({ ...verified.listing, name: title, about }),
      words,
      plays: 0,
      created_at: Date.now(),
      proof: run.replay,
    });
    if (added) await enterRun(transaction, run);
    else await setStatus(transaction, id, 'listed', { name, words });
    return added;
  });
  const row = await withDatabase((db) => findPublication(db, id));
  if (row?.status === 'listed') return { level: toEntry(row, device), isNew };
  throw new Refusal('forbidden', 'The host has removed this level');
}

/** Unlists a level. Its runs stay, and their replays play. */
export async function withdraw(id: string, device: string | undefined): Promise<void> {
  if (!toEntry(await listed(id), device).mine) {
    throw new Refusal('forbidden', 'Only the device that published a level can withdraw it');
  }
  await write((db) => setStatus(db, id, 'withdrawn'));
}

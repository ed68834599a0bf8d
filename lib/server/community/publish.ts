/** Publishing a level, revising it and taking it back. */

import type { Listing } from '@/lib/api/catalogue';
import type { PublishedLevel } from '@/lib/api/community';
import type { LevelText } from '@/lib/engine/course';
import { checkLevelSize, checkLimit } from '@/lib/engine/limits';
import { checkNames } from '@/lib/engine/new-files';
import { quote, Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { now } from '../clock';
import { enterRun, runOf } from '../enter';
import { checkNotSealed } from '../levels/generated';
import { findKept, keptLevel, playableLevel, unmaskedListing } from '../levels/published';
import { screenLevel, screenName } from '../moderation/masks';
import { takeTurn } from '../pacing';
import { offeredListing } from '../runs';
import { forgetAttempts, NO_FEEDBACK } from '../storage/attempts';
import { ownerOf } from '../storage/authors';
import { write } from '../storage/database';
import { keepLevel, replaceLevel } from '../storage/levels';
import { lockEntry } from '../storage/locks';
import { addPublication, findPublication, keepRevision } from '../storage/publications';
import { lockPublication, setStatus, wordsOf, type Publication } from '../storage/publications';
import type { Author, Database } from '../storage/schema';
import type { VerifiedRun } from '../verification/rerun';
import { verify } from '../verification/verify';
import { isOwn, type Visitor } from '../visitor';
import { arcadeLevels, originalOf } from './copies';
import { proofOf, toPublished } from './view';

/** In characters. A file may say more, and keeps it; a list of levels stays small. */
const LONGEST = { name: 80, about: 300 };
/** Each keeps a text and a board. */
const MOST_DESIGNS = 50;

export interface Publishing {
  readonly replay: Replay;
  readonly unlisted?: boolean;
  readonly remixOf?: string;
}

interface Checked extends VerifiedRun {
  readonly text: LevelText;
}

/** Plays an author's win on the level that it carries. With `cookie`, the level's id follows from that device. */
async function check(sent: Replay, cookie?: string): Promise<Checked> {
  if (!sent.files) throw new Refusal('malformed', 'The replay must carry its level in "files"');
  checkNames(Object.keys(sent.files));
  const size = Object.values(sent.files).reduce((sum, { length }) => sum + length, 0);
  checkLevelSize(size);
  const text = { files: sent.files, index: sent.index };
  const verified = await verify(text, sent, { isNewText: true, publisher: cookie });
  if (verified.result.outcome !== 'won') {
    throw new Refusal('unqualified', 'The run is lost, and only a level that was won is published');
  }
  await checkNotSealed(verified.hashes);
  await takeTurn(size);
  const name = verified.listing.name.slice(0, LONGEST.name);
  const about = verified.listing.about.slice(0, LONGEST.about);
  const listing = { ...verified.listing, name, about, earlier: [] };
  return { ...verified, listing, text: verified.keptText ?? text };
}

const storeRevision = (db: Database, listing: Listing, proof: Replay): Promise<void> =>
  keepRevision(db, {
    level: listing.id,
    level_hash: listing.hash,
    listing: JSON.stringify(listing),
    proof: JSON.stringify(proof),
  });

const unlistedIf = (unlisted?: boolean): { unlisted?: 0 | 1 } =>
  unlisted === undefined ? {} : { unlisted: unlisted ? 1 : 0 };

async function asAuthorSees(id: string): Promise<PublishedLevel> {
  const row = await findKept(id);
  if (row) return { ...toPublished(row, {}), mine: true };
  throw new Refusal('forbidden', 'The host has removed this level');
}

/** The same text from the same device is the same level, but a claimed player's stays theirs. */
async function listAgain(
  db: Database,
  id: string,
  author: Author,
  unlisted?: boolean,
): Promise<void> {
  const row = (await findPublication(db, id)) as Publication;
  if (row.player_id !== null && row.player_id !== author.player_id) {
    throw new Refusal('forbidden', 'Another player has published this level from this device');
  }
  if (row.revision > 1 && row.status !== 'removed') {
    const { name } = unmaskedListing(row);
    throw new Refusal(
      'forbidden',
      `This very text was first published as what is now ${quote(name)}. Rename it to publish it apart`,
    );
  }
  await screenName(db, author.name);
  const words = wordsOf(unmaskedListing(row), author.name);
  await setStatus(db, id, 'listed', {
    name: author.name,
    ...words,
    ...(row.status === 'withdrawn' && unlistedIf(unlisted)),
  });
}

/** A credit to a level that this arcade has never had is left out. */
async function creditFor(game: string, level?: string): Promise<string | null> {
  if (level === undefined) return null;
  const isKnown = (await findKept(level))?.game === game || (await offeredListing({ game, level }));
  return isKnown ? level : null;
}

/** Lists a level with its author's win. `cookie` is the device's. */
export async function publish(
  { replay, unlisted, remixOf }: Publishing,
  author: Author,
  cookie: string,
): Promise<{ level: PublishedLevel; isNew: boolean }> {
  const checked = await check(replay, cookie);
  const { listing } = checked;
  const run = await runOf(checked, author);
  const { game, level, level_hash } = run;
  const [arcade, remix_of] = [await arcadeLevels(game), await creditFor(game, remixOf)];
  const isNew = await write(async (db) => {
    await lockEntry(db, ownerOf(author), level_hash);
    await keepLevel(db, run, checked.text);
    const added = await addPublication(db, {
      ...{ game, level, level_hash, remix_of, ...author, ...wordsOf(listing, author.name) },
      ...{ plays: 0, likes: 0, ...NO_FEEDBACK },
      ...{ status: 'listed', hidden: 0, featured: 0, unlisted: unlisted ? 1 : 0, revision: 1 },
      mask: screenLevel(listing),
      copy_of: await originalOf(db, arcade, checked, author),
      created_at: now(),
    });
    if (!added) return listAgain(db, level, author, unlisted).then(() => false);
    await storeRevision(db, listing, checked.replay);
    await enterRun(db, run, checked.evidence);
    return true;
  });
  return { level: await asAuthorSees(level), isNew };
}

function checkAuthor(row: Publication, visitor: Visitor, deed: string): Publication {
  if (isOwn(visitor, row)) return row;
  throw new Refusal('forbidden', `Only the author of a level can ${deed} it`);
}

/** A level's earlier designs once it has a new listing, newest first. Going back to one reopens its board. */
function earlierOf(before: Listing, { hash }: Listing): Listing['earlier'] {
  const all = [{ hash: before.hash, rules: before.rules, marks: before.marks }, ...before.earlier];
  const earlier = all.filter((version) => version.hash !== hash);
  checkLimit('The level', earlier.length + 1, MOST_DESIGNS, 'designs that play differently');
  return earlier;
}

/** Puts a new text at a level's address. If it plays the same, the stored win stands for the one that is sent. */
export async function revise(
  id: string,
  { replay: sent, unlisted }: Publishing,
  visitor: Visitor,
): Promise<PublishedLevel> {
  const known = checkAuthor(await keptLevel(id), visitor, 'revise');
  if (sent.game !== known.game) throw new Refusal('malformed', 'The replay is of another game');
  const win = sent.levelHash === known.level_hash ? await proofOf(id) : sent;
  const checked = await check({ ...win, level: id, files: sent.files, index: sent.index });
  const author = {
    name: known.name,
    player_id: known.player_id,
    device: visitor.device ?? known.device,
  };
  const run = await runOf(checked, author);
  const arcade = await arcadeLevels(known.game);
  await write(async (db) => {
    await lockEntry(db, ownerOf(author), run.level_hash);
    const row = (await lockPublication(db, id)) ?? known;
    const before = unmaskedListing(row);
    const listing = { ...checked.listing, earlier: earlierOf(before, checked.listing) };
    const isNewPlay = listing.hash !== row.level_hash;
    const isNewText = await replaceLevel(db, run, checked.text);
    const isRetitled = listing.name !== before.name || listing.about !== before.about;
    await storeRevision(db, listing, checked.replay);
    await setStatus(db, id, row.status, {
      level_hash: listing.hash,
      revision: row.revision + (isNewPlay || isNewText ? 1 : 0),
      ...wordsOf(listing, row.name),
      ...unlistedIf(unlisted),
      ...(isRetitled && { mask: screenLevel(listing) }),
      // What a moderator featured is no longer there.
      ...(isNewPlay && { featured: 0 }),
      ...((isNewPlay || row.copy_of !== null) && {
        copy_of: await originalOf(db, arcade, checked, author),
      }),
    });
    if (!isNewPlay) return;
    await forgetAttempts(db, id);
    await enterRun(db, run, checked.evidence);
  });
  return asAuthorSees(id);
}

/** Puts a level in the lists or leaves it to its link. Either brings back one that was withdrawn. */
export async function relist(
  id: string,
  unlisted: boolean,
  visitor: Visitor,
): Promise<PublishedLevel> {
  checkAuthor(await keptLevel(id), visitor, 'list');
  await write((db) => setStatus(db, id, 'listed', unlistedIf(unlisted)));
  return asAuthorSees(id);
}

/** Its runs stay, and their replays play. */
export async function withdraw(id: string, visitor: Visitor): Promise<void> {
  checkAuthor(await playableLevel(id), visitor, 'withdraw');
  await write((db) => setStatus(db, id, 'withdrawn'));
}

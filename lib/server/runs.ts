/** Reading single runs. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import { MASK, type Byline, type PostedRun, type RunResult } from '@/lib/api/boards';
import type { RunSummary, TitledRun } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { formatResult, formatTime } from '@/lib/engine/display';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { isoTime } from './clock';
import { checkUnsealed } from './cups/access';
import { listingFor } from './levels/sources';
import { storedText } from './levels/stored';
import { isClaimedOnly } from './settings';
import type { PresentAuthor } from './storage/authors';
import { withDatabase } from './storage/database';
import { ID } from './storage/ids';
import { allRuns, fairRuns, findReplay, latest, shownRuns, type RunFacts } from './storage/runs';
import { isModerator, isOwn, type Visitor } from './visitor';

export function bylineOf(author: PresentAuthor): Byline {
  const name = author.masked ? MASK : author.name;
  return { name, player: author.player_id === null ? null : name };
}

export function resultOf({ id, score, ticks, jumps, medal, badges, flag }: RunFacts): RunResult {
  return { id, score, ticks, jumps, medal, badges: badges.split(' ').filter(Boolean), flag };
}

export function toPosted(run: RunFacts, visitor: Visitor): PostedRun {
  const createdAt = isoTime(run.created_at);
  const mine = isOwn(visitor, run);
  const sealed = run.sealed && !mine ? { sealed: true as const } : {};
  return { ...resultOf(run), ...bylineOf(run), createdAt, mine, ...sealed };
}

export function toSummary(run: RunFacts, visitor: Visitor): RunSummary {
  const { game, level, level_hash: levelHash, rules } = run;
  return { ...toPosted(run, visitor), game, level, levelHash, rules };
}

/** A run's level, unless it is no longer offered. */
export function offeredListing(run: { game: string; level: string }): Promise<Listing | undefined> {
  return listingFor(run.game, run.level).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

function withTitle(run: RunFacts, listing: Listing | undefined, visitor: Visitor): TitledRun {
  const result = listing ? formatResult(listing.terms, run) : formatTime(run.ticks);
  return { ...toSummary(run, visitor), levelName: listing?.name ?? null, result };
}

/** It may read the database, so call it outside any transaction. */
export async function toTitled(runs: readonly RunFacts[], visitor: Visitor): Promise<TitledRun[]> {
  const titled: TitledRun[] = [];
  for (const run of runs) titled.push(withTitle(run, await offeredListing(run), visitor));
  return titled;
}

/** Leaves out the runs on a level that is no longer offered or is unlisted, or on a cup's fresh one, which may be private. */
export async function toOffered(runs: readonly RunFacts[], visitor: Visitor): Promise<TitledRun[]> {
  const titled: TitledRun[] = [];
  for (const run of runs) {
    const listing = kindOf(run.level) === 'fresh' ? undefined : await offeredListing(run);
    if (listing && !listing.unlisted) titled.push(withTitle(run, listing, visitor));
  }
  return titled;
}

const noSuchRun = (): Refusal => new Refusal('unknown', 'There is no replay with that id');

/** Only a moderator sees a hidden run. */
async function visibleRun(id: string, visitor: Visitor): Promise<RunFacts> {
  const runs = (await isModerator(visitor)) ? allRuns : shownRuns;
  const found =
    ID.test(id) && (await withDatabase((db) => runs(db).where('id', '=', id).executeTakeFirst()));
  if (!found) throw noSuchRun();
  return found;
}

/** The replay behind a row, carrying its level's files. */
export async function storedReplay(id: string, visitor: Visitor): Promise<Replay> {
  const run = await visibleRun(id, visitor);
  await checkUnsealed(run, visitor);
  const replay = await withDatabase((db) => findReplay(db, id));
  if (!replay) throw noSuchRun();
  return { ...(JSON.parse(replay) as Replay), ...(await storedText(run)) };
}

export async function runSummary(id: string, visitor: Visitor): Promise<RunSummary> {
  return toSummary(await visibleRun(id, visitor), visitor);
}

export async function titledRun(id: string, visitor: Visitor): Promise<TitledRun> {
  const [run] = await toTitled([await visibleRun(id, visitor)], visitor);
  if (!run) throw noSuchRun();
  return run;
}

/** The latest runs that the fair view would take, of one game or of all. */
export function recentRuns(limit: number, game?: string): Promise<RunFacts[]> {
  return withDatabase((db) => {
    let runs = fairRuns(db);
    if (game !== undefined) runs = runs.where('game', '=', game);
    if (isClaimedOnly()) runs = runs.where('player_id', 'is not', null);
    return latest(runs, limit);
  });
}

/** Reading single runs. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import type { RecentRun, RunSummary } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { hashDevice } from './device';
import { listingFor } from './levels/sources';
import { withDatabase } from './storage/database';
import { findRun, findWholeRun, listRuns, resultIn, RUN_ID, type RunFacts } from './storage/runs';
import type { Database } from './storage/schema';
import { storedText } from './levels/stored';

function toSummary(run: RunFacts, device?: string): RunSummary {
  const { id, game, level, level_hash: levelHash, rules, name } = run;
  const createdAt = new Date(run.created_at).toISOString();
  const mine = device !== undefined && hashDevice(device) === run.device;
  return { id, game, level, levelHash, rules, name, ...resultIn(run), createdAt, mine };
}

async function known<Found>(
  id: string,
  find: (db: Database, id: string) => Promise<Found | undefined>,
): Promise<Found> {
  const found = RUN_ID.test(id) ? await withDatabase((db) => find(db, id)) : undefined;
  if (!found) throw new Refusal('unknown', 'There is no replay with that id');
  return found;
}

/** The replay behind a row, carrying its level's files. */
export async function storedReplay(id: string): Promise<Replay> {
  const run = await known(id, findWholeRun);
  return { ...(JSON.parse(run.replay) as Replay), ...(await storedText(run)) };
}

export async function runSummary(id: string, device?: string): Promise<RunSummary> {
  return toSummary(await known(id, findRun), device);
}

/** A run's level, unless it is no longer offered. */
export function offeredListing({ game, level }: RunSummary): Promise<Listing | undefined> {
  return listingFor(game, level).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** A game's latest runs, but for those on a level that is no longer offered. */
export async function recentRuns(
  game: string,
  limit: number,
  device?: string,
): Promise<RecentRun[]> {
  const recent: RecentRun[] = [];
  for (const row of await withDatabase((db) => listRuns(db, limit, game))) {
    const run = toSummary(row, device);
    const listing = await offeredListing(run);
    if (listing) recent.push({ ...run, listing });
  }
  return recent;
}

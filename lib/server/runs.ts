/** Reading single runs. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import type { RunSummary } from '@/lib/engine/board';
import type { Listing } from '@/lib/engine/catalogue';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { hashDevice } from './device';
import { listingFor } from './editions';
import { withDatabase } from './storage/database';
import { findReplay, findRun, listRuns, RUN_ID, type RunFacts } from './storage/runs';
import type { Database } from './storage/schema';

export interface RecentRun extends RunSummary {
  readonly listing: Listing;
}

function toSummary(run: RunFacts, device?: string): RunSummary {
  const { id, game, level, name, score, ticks, jumps } = run;
  const createdAt = new Date(run.created_at).toISOString();
  const mine = device !== undefined && hashDevice(device) === run.device;
  return { id, game, level, name, score, ticks, jumps, createdAt, mine };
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
export const storedReplay = (id: string): Promise<Replay> => known(id, findReplay);

export async function runSummary(id: string, device?: string): Promise<RunSummary> {
  return toSummary(await known(id, findRun), device);
}

/** A game's latest runs, but for those on a level that is no longer offered. */
export async function recentRuns(
  game: string,
  limit: number,
  device?: string,
): Promise<RecentRun[]> {
  const recent: RecentRun[] = [];
  for (const run of await withDatabase((db) => listRuns(db, limit, game))) {
    try {
      recent.push({ ...toSummary(run, device), listing: await listingFor(game, run.level) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return recent;
}

/** Reading the boards. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import type { BoardEntry, BoardPage, Records } from '@/lib/api/boards';
import type { Listing } from '@/lib/api/catalogue';
import { checkRules, FIRST_RULES } from '@/lib/engine/versions';
import { loadGame } from '@/lib/games';
import { hashDevice } from './device';
import { hostLevels } from './levels/host';
import { catalogue } from './levels/shipped';
import { levelText, listingFor } from './levels/sources';
import { pageRows, readCursor, writeCursor } from './paging';
import { listBests, listDeviceBests, rankAll, type RankedRun } from './storage/bests';
import { inSnapshot, withDatabase } from './storage/database';
import { resultIn } from './storage/runs';
import type { BoardKey, Database, Position } from './storage/schema';

const DEFAULT_PAGE_ROWS = 50;
/** How many of the names that share a device are ranked for it, best first. */
const OWN_ROWS = 5;

export interface BoardQuery {
  /** Rows a page, from 1. More than 100 gives 100. */
  readonly limit?: number;
  readonly cursor?: string;
  /** The raw value of the asker's cookie, which decides the rows that are `mine`. */
  readonly device?: string;
  /** With `hash`, picks an earlier version's board. Each defaults to today's. */
  readonly rules?: number;
  readonly hash?: string;
}

function toEntry(run: RankedRun, rank: number, device?: string): BoardEntry {
  const { run_id: id, name } = run;
  const createdAt = new Date(run.created_at).toISOString();
  const mine = device !== undefined && hashDevice(device) === run.device;
  return { id, rank, name, ...resultIn(run), createdAt, mine };
}

async function readPage(
  db: Database,
  board: BoardKey,
  { limit, after, device }: { limit: number; after?: Position; device?: string },
): Promise<BoardPage> {
  // One row more than is shown tells whether there is a next page.
  const runs = await listBests(db, board, limit + 1, after);
  const last = runs.length > limit ? runs[limit - 1] : undefined;
  const own = device ? await listDeviceBests(db, board, hashDevice(device), OWN_ROWS) : [];
  const { ranks, total } = await rankAll(db, board, after ? [after, ...own] : own);
  const above = (after && ranks.get(after)) ?? 0;
  return {
    entries: runs.slice(0, limit).map((run, index) => toEntry(run, above + index + 1, device)),
    total,
    next: last ? writeCursor(last) : null,
    own: own.map((run) => toEntry(run, ranks.get(run) ?? 0, device)),
  };
}

export async function boardPage(
  gameId: string,
  levelId: string,
  query: BoardQuery = {},
): Promise<BoardPage> {
  const game = await loadGame(gameId);
  const level = await listingFor(gameId, levelId);
  const { hash = level.hash, cursor, device } = query;
  const newest = [level, ...level.earlier].find((version) => version.hash === hash);
  // A text that the package does not keep is refused, unless this server has runs of it.
  if (!newest) await levelText(gameId, levelId, hash);
  const rules = query.rules ?? newest?.rules ?? FIRST_RULES;
  const limit = pageRows(query.limit ?? DEFAULT_PAGE_ROWS);
  checkRules(game, rules);
  const board = { game: gameId, level: levelId, level_hash: hash, rules };
  const page = { limit, after: cursor ? readCursor(cursor) : undefined, device };
  // One snapshot, so that the rows, their ranks and the total agree.
  return withDatabase((db) => inSnapshot(db, (snapshot) => readPage(snapshot, board, page)));
}

/** How many players are on the board of each of a level's earlier versions. */
export async function totalsOfEarlier(gameId: string, { id, earlier }: Listing): Promise<number[]> {
  const pages = earlier.map(({ hash, rules }) => boardPage(gameId, id, { hash, rules, limit: 1 }));
  return (await Promise.all(pages)).map(({ total }) => total);
}

export async function records(gameId: string, device?: string): Promise<Records> {
  const { levels: shipped } = await catalogue(gameId);
  const levels = [...shipped, ...(await hostLevels(gameId)).levels];
  return withDatabase(async (db) => {
    const tops: Record<string, BoardEntry> = {};
    for (const { id, hash, rules } of levels) {
      const [top] = await listBests(db, { game: gameId, level: id, level_hash: hash, rules }, 1);
      if (top) tops[id] = toEntry(top, 1, device);
    }
    return tops;
  });
}

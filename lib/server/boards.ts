/** Reading the boards. Bad arguments throw a `Refusal`, and a failed database `Unavailable`. */

import type { BoardEntry, BoardPage, Records } from '@/lib/engine/board';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { catalogue } from './catalogue';
import { readCursor, writeCursor } from './cursor';
import { hashDevice } from './device';
import { edition } from './editions';
import { shelf } from './shelf';
import { countPlayers, listBests, type RankedRun } from './storage/bests';
import { withDatabase } from './storage/database';
import { findReplay, RUN_ID } from './storage/runs';
import type { Board, Database, Position } from './storage/schema';

export { DEVICE_COOKIE } from './device';
export { Unavailable } from './storage/database';

const DEFAULT_PAGE_ROWS = 50;
const MOST_PAGE_ROWS = 100;

export interface BoardQuery {
  /** Rows a page, from 1. More than 100 gives 100. */
  readonly limit?: number;
  readonly cursor?: string;
  /** The raw value of the asker's `DEVICE_COOKIE`, which decides the rows that are `mine`. */
  readonly device?: string;
  /** With `hash`, picks an earlier version's board. Each defaults to today's. */
  readonly rules?: number;
  readonly hash?: string;
}

function toEntry(run: RankedRun, rank: number, device?: string): BoardEntry {
  const { run_id: id, name, score, ticks, jumps } = run;
  const createdAt = new Date(run.created_at).toISOString();
  const mine = device !== undefined && hashDevice(device) === run.device;
  return { id, rank, name, score, ticks, jumps, createdAt, mine };
}

async function readPage(
  db: Database,
  board: Board,
  { limit, after, device }: { limit: number; after?: Position; device?: string },
): Promise<BoardPage> {
  // One row more than is shown tells whether there is a next page.
  const runs = await listBests(db, board, limit + 1, after);
  const last = runs.length > limit ? runs[limit - 1] : undefined;
  const above = after ? await countPlayers(db, board, after) : 0;
  return {
    entries: runs.slice(0, limit).map((run, index) => toEntry(run, above + index + 1, device)),
    total: await countPlayers(db, board),
    next: last ? writeCursor(last) : null,
  };
}

export async function boardPage(
  gameId: string,
  levelId: string,
  query: BoardQuery = {},
): Promise<BoardPage> {
  const { game, course } = await edition(gameId, levelId, query.hash);
  const { limit = DEFAULT_PAGE_ROWS, rules = game.rules, cursor, device } = query;
  if (!Number.isInteger(limit) || limit < 1) {
    throw new Refusal('malformed', 'The limit must be a whole number from 1');
  }
  if (rules < 1 || rules > game.rules) {
    throw new Refusal('version', `${game.about.title} has no rules version ${rules}`);
  }
  const board = { game: gameId, level_hash: course.hash, rules };
  const after = cursor ? readCursor(cursor) : undefined;
  const page = { limit: Math.min(limit, MOST_PAGE_ROWS), after, device };
  // One snapshot, so that the rows, their ranks and the total agree.
  return withDatabase((db) =>
    db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((snapshot) => readPage(snapshot, board, page)),
  );
}

export async function records(gameId: string, device?: string): Promise<Records> {
  const { levels: shipped, rules } = await catalogue(gameId);
  const levels = [...shipped, ...(await shelf(gameId)).levels];
  return withDatabase(async (db) => {
    const tops: Record<string, BoardEntry> = {};
    for (const { id, hash } of levels) {
      const [top] = await listBests(db, { game: gameId, level_hash: hash, rules }, 1);
      if (top) tops[id] = toEntry(top, 1, device);
    }
    return tops;
  });
}

/** The replay behind a row, carrying its level's files. */
export async function storedReplay(id: string): Promise<Replay> {
  const replay = RUN_ID.test(id) ? await withDatabase((db) => findReplay(db, id)) : undefined;
  if (!replay) throw new Refusal('unknown', 'There is no replay with that id');
  return replay;
}

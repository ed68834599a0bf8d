import { randomBytes } from 'node:crypto';
import type { Receipt } from '@/lib/api/boards';
import type { Figures } from '@/lib/engine/ranking';
import type { Database, RunRow } from './schema';

export type NewRun = Omit<RunRow, 'id' | 'created_at'>;

/** A run without its replay. */
export type RunFacts = Omit<RunRow, 'replay' | 'key_hash'>;

export const FACTS = [
  'id',
  'game',
  'level',
  'level_hash',
  'rules',
  'device',
  'name',
  'score',
  'ticks',
  'jumps',
  'medal',
  'badges',
  'standing',
  'created_at',
] as const;

type Result = Figures & Pick<RunRow, 'medal' | 'badges'>;

/** What the API tells of a run's result. */
export function resultIn({
  score,
  ticks,
  jumps,
  medal,
  badges,
}: Result): Omit<Receipt, 'id' | 'rank'> {
  return { score, ticks, jumps, medal, badges: badges.split(' ').filter(Boolean) };
}

export const RUN_ID = /^[0-9a-f]{24}$/;

let lastStamp = 0;

/** Time then chance, in hex. The time never repeats in a process, so ids sort by arrival. */
function newRunId(now: number): string {
  lastStamp = Math.max(now, lastStamp + 1);
  return lastStamp.toString(16).padStart(12, '0') + randomBytes(6).toString('hex');
}

export function findRunByKey(db: Database, keyHash: string): Promise<RunRow | undefined> {
  return db.selectFrom('runs').selectAll().where('key_hash', '=', keyHash).executeTakeFirst();
}

/** Stores a run. If another request has just used its key, gives that request's run instead. */
export async function addRun(db: Database, run: NewRun): Promise<{ row: RunRow; isNew: boolean }> {
  const now = Date.now();
  const row = { ...run, id: newRunId(now), created_at: now };
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('runs')
    .values(row)
    .onConflict((conflict) => conflict.column('key_hash').doNothing())
    .executeTakeFirstOrThrow();
  const earlier = added || run.key_hash === null ? undefined : await findRunByKey(db, run.key_hash);
  return { row: earlier ?? row, isNew: !earlier };
}

export function findWholeRun(db: Database, id: string): Promise<RunRow | undefined> {
  return db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
}

export function findRun(db: Database, id: string): Promise<RunFacts | undefined> {
  return db.selectFrom('runs').select(FACTS).where('id', '=', id).executeTakeFirst();
}

/** The latest runs, of one game or of all. */
export function listRuns(db: Database, limit: number, game?: string): Promise<RunFacts[]> {
  const latest = db.selectFrom('runs').select(FACTS).orderBy('id', 'desc').limit(limit);
  return (game === undefined ? latest : latest.where('game', '=', game)).execute();
}

/** Locks that last until their transaction ends. SQLite needs none: it has one writer at a time. */

import { sql } from 'kysely';
import { write } from './database';
import { isPostgres } from './dialect';
import { newId } from './ids';
import type { Database } from './schema';
import { writeValue } from './values';

/** Any numbers that no other program is likely to lock. */
const LOCKS = { boards: 0x57a7_b0a0, owner: 0x57a7_b0a1, level: 0x57a7_b0a2 };

/** For entering a run: nothing else changes its owner's rows or its level's boards meanwhile. */
export async function lockEntry(db: Database, owner: string, levelHash: string): Promise<void> {
  if (!isPostgres(db)) return;
  await sql`select
    pg_advisory_xact_lock_shared(${sql.lit(LOCKS.boards)}),
    pg_advisory_xact_lock(${sql.lit(LOCKS.owner)}, hashtext(${owner})),
    pg_advisory_xact_lock(${sql.lit(LOCKS.level)}, hashtext(${levelHash}))`.execute(db);
}

/** For a change to many boards: no run is entered meanwhile, and every copy of a board goes stale. */
export async function lockBoards(db: Database): Promise<void> {
  if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${sql.lit(LOCKS.boards)})`.execute(db);
  await writeValue(db, 'boards-revision', newId());
}

/** Runs a change that may touch any board, in one transaction. */
export const changeBoards = <Answer>(work: (db: Database) => Promise<Answer>): Promise<Answer> =>
  write((db) => lockBoards(db).then(() => work(db)));

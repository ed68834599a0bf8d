/** Each runs on SQLite and on PostgreSQL. A released migration never changes: add another. */

import { Migrator, sql, type Migration } from 'kysely';
import { isPostgres } from '../dialect';
import type { Database } from '../schema';
import { extendCommunity } from './community';
import { createCups } from './cups';
import { createFingerprints } from './fingerprints';
import { FIRST_RELEASE } from './first-release';
import { separateBoards } from './own-boards';
import { createModeration, createPlayers, createViews, moveReplayLast } from './players';
import { createRooms } from './rooms';
import { keepFirstReadings, shortenListings } from './stored-levels';

/** Any number that no other program is likely to lock. */
const LOCK_ID = 0x57a7_ecad;

const MIGRATIONS: Record<string, Migration> = {
  ...FIRST_RELEASE,
  '005-own-boards': { up: separateBoards },
  '006-first-readings': { up: keepFirstReadings },
  '007-short-listings': { up: shortenListings },
  '008-probes': {
    up: async (db) =>
      void (await sql`create table probes (id integer primary key, noise text not null)`.execute(
        db,
      )),
  },
  '009-medals-and-badges': {
    async up(db) {
      await sql`alter table runs add column medal text`.execute(db);
      await sql`alter table runs add column badges text not null default ''`.execute(db);
    },
  },
  '010-players': { up: createPlayers },
  '011-moderation': { up: createModeration },
  '012-fingerprints': { up: createFingerprints },
  '013-views': { up: createViews },
  '014-cups': { up: createCups },
  '015-replay-last': { up: moveReplayLast },
  '016-rooms': { up: createRooms },
  '017-community': { up: extendCommunity },
};

/** It empties the boards. They are filled after the last migration, when today's code fits the tables. */
const EMPTIES_BOARDS = '013-views';

/** The lock ends with the transaction. A session's lock would outlive it in a pooler such as PgBouncer. */
async function lockPostgres(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ schema: string }>`
    select pg_advisory_xact_lock(${sql.lit(LOCK_ID)}), current_schema() as schema`.execute(db);
  return rows[0]?.schema;
}

/** Brings a database up to date, all or nothing. One that a newer release has migrated throws. */
export function migrate(pool: Database): Promise<void> {
  // Kysely's migrator locks before it begins its transaction, so the transaction is begun here.
  return pool.connection().execute(async (db) => {
    await (isPostgres(db) ? sql`begin` : sql`begin immediate`).execute(db);
    try {
      const { error, results } = await new Migrator({
        db,
        provider: { getMigrations: () => Promise.resolve(MIGRATIONS) },
        migrationTableSchema: isPostgres(db) ? await lockPostgres(db) : undefined,
        migrationTableName: 'statecade_migration',
        migrationLockTableName: 'statecade_migration_lock',
        disableTransactions: true,
      }).migrateToLatest();
      if (error) throw error;
      if (results?.some(({ migrationName }) => migrationName === EMPTIES_BOARDS)) {
        // Loaded late, since it imports the code that opens the database.
        await (await import('@/lib/server/reenter')).reenterStored(db);
      }
      await sql`commit`.execute(db);
    } catch (error) {
      await sql`rollback`.execute(db);
      throw error;
    }
  });
}

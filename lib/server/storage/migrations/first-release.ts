/** The schema of release 1.0.0. */

import { sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import { isPostgres } from '../dialect';
import { createTallies } from './tallies';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createBoards(db: Kysely<unknown>): Promise<void> {
  const levelKey = ['game', 'level', 'level_hash'] as const;
  await db.schema
    .createTable('levels')
    .addColumn('game', 'text', required)
    .addColumn('level', 'text', required)
    .addColumn('level_hash', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('levels_key', [...levelKey])
    .execute();

  await db.schema
    .createTable('runs')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('key_hash', 'text', (column) => column.unique())
    .addColumn('game', 'text', required)
    .addColumn('level', 'text', required)
    .addColumn('level_hash', 'text', required)
    .addColumn('rules', 'integer', required)
    .addColumn('device', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('score', 'bigint', required)
    .addColumn('ticks', 'integer', required)
    .addColumn('jumps', 'integer', required)
    .addColumn('standing', 'bigint', required)
    .addColumn('created_at', 'bigint', required)
    // Last, so that SQLite reads a board's figures without walking a long replay's pages.
    .addColumn('replay', 'text', required)
    .addForeignKeyConstraint('runs_level', [...levelKey], 'levels', [...levelKey])
    .execute();
  await db.schema.createIndex('runs_by_game').on('runs').columns(['game', 'id']).execute();
  await db.schema.createIndex('runs_by_device').on('runs').column('device').execute();

  await db.schema
    .createTable('bests')
    .addColumn('game', 'text', required)
    .addColumn('level_hash', 'text', required)
    .addColumn('rules', 'integer', required)
    .addColumn('device', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('standing', 'bigint', required)
    .addColumn('ticks', 'integer', required)
    .addColumn('run_id', 'text', (column) => column.notNull().unique().references('runs.id'))
    .addPrimaryKeyConstraint('bests_key', ['game', 'level_hash', 'rules', 'device', 'name'])
    .execute();

  // A page is a range of this index, so nothing is ever sorted.
  await db.schema
    .createIndex('bests_in_order')
    .on('bests')
    .columns(['game', 'level_hash', 'rules', 'standing', 'ticks', 'run_id'])
    .execute();
}

/** The columns are those that `rate-limiter-flexible` asks for. */
async function createAllowances(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('allowances')
    .addColumn('key', 'text', (column) => column.notNull().primaryKey())
    .addColumn('points', 'integer', required)
    .addColumn('expire', 'bigint')
    .execute();
}

async function createPublications(db: Kysely<unknown>): Promise<void> {
  const levelKey = ['game', 'level', 'level_hash'] as const;
  await db.schema
    .createTable('publications')
    .addColumn('level', 'text', (column) => column.notNull().primaryKey())
    .addColumn('game', 'text', required)
    .addColumn('level_hash', 'text', required)
    .addColumn('device', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('plays', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('words', 'text', required)
    .addColumn('listing', 'text', required)
    .addColumn('proof', 'text', required)
    .addForeignKeyConstraint('publications_level', [...levelKey], 'levels', [...levelKey])
    .execute();
}

/**
 * 1.0.0 recorded its migrations in Kysely's default table, which another program in the same
 * database may use too. This takes a migration's row out of it, and says whether it was there.
 */
async function takeOver(db: Kysely<unknown>, name: string): Promise<boolean> {
  const lookup = isPostgres(db)
    ? sql`select 1 where to_regclass('kysely_migration') is not null`
    : sql`select 1 from sqlite_master where name = 'kysely_migration'`;
  if ((await lookup.execute(db)).rows.length === 0) return false;
  const { rows } = await sql`select 1 from kysely_migration where name = ${name}`.execute(db);
  if (rows.length > 0) await sql`delete from kysely_migration where name = ${name}`.execute(db);
  return rows.length > 0;
}

const STEPS: Record<string, Migration['up']> = {
  '001-boards': createBoards,
  '002-allowances': createAllowances,
  '003-publications': createPublications,
  '004-tallies': (db) => createTallies(db, ['game', 'level_hash', 'rules']),
};

export const FIRST_RELEASE: Record<string, Migration> = Object.fromEntries(
  Object.entries(STEPS).map(([name, up]) => [
    name,
    { up: async (db) => void ((await takeOver(db, name)) || (await up(db))) },
  ]),
);

/** The index by which a run is compared with earlier ones. */

import { sql, type Kysely } from 'kysely';
import { isPostgres } from '../dialect';

export async function createFingerprints(db: Kysely<unknown>): Promise<void> {
  // In SQLite an `integer` key has 64 bits and is the row's own id, which saves an index.
  const key = isPostgres(db) ? 'bigint' : 'integer';
  const statements = [
    `create table run_fingerprints (
      fingerprint ${key} not null primary key,
      run_id text not null references runs (id) on delete cascade,
      anchor integer not null,
      edges text not null)`,
    'create index run_fingerprints_by_run on run_fingerprints (run_id)',
    `create table run_counts (
      game text not null,
      level_hash text not null,
      runs integer not null,
      primary key (game, level_hash))`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

import { Refusal } from '@/lib/engine/refusal';
import { databaseFile, databaseUrl } from '../settings';
import { migrate } from './migrations';
import { openPostgres } from './postgres';
import type { Connection, Database } from './schema';
import { openSqlite } from './sqlite';

/** How long a request waits for one query, when the database's host has gone silent. */
const PATIENCE_MS = 15_000;

/** The database did not answer. Nothing is wrong with the request, which may be tried again. */
export class Unavailable extends Error {
  constructor(cause: unknown) {
    super('The leaderboard cannot reach its database. Try again in a moment', { cause });
    this.name = 'Unavailable';
  }
}

interface Link extends Connection {
  /** Reset after any failure, since a database that comes back may be a new and empty one. */
  migrated?: Promise<void>;
}

/** Pages, API routes and the command are bundled apart, and must still share one connection. */
const shared = globalThis as { statecadeDatabase?: Link };

/** A new connection to the database that the settings name. */
export function connect(patienceMs: number): Connection {
  const url = databaseUrl();
  return url ? openPostgres(url, patienceMs) : openSqlite(databaseFile(), 'wal');
}

function currentLink(): Link {
  // Closing the old one later would delete the new one's journal, which has the same name.
  if (shared.statecadeDatabase?.isStale()) {
    shared.statecadeDatabase.db.destroy().catch(() => undefined);
    shared.statecadeDatabase = undefined;
  }
  return (shared.statecadeDatabase ??= connect(PATIENCE_MS));
}

/** Runs queries, opening the database if need be. Any failure but a `Refusal` is `Unavailable`. */
export async function withDatabase<Answer>(
  work: (db: Database) => Promise<Answer>,
): Promise<Answer> {
  let link: Link | undefined;
  try {
    link = currentLink();
    await (link.migrated ??= migrate(link.db));
    return await work(link.db);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (link) link.migrated = undefined;
    throw new Unavailable(error);
  }
}

/** Runs queries that all see the same moment, and hold up no writer. */
export function inSnapshot<Answer>(
  db: Database,
  work: (snapshot: Database) => Promise<Answer>,
): Promise<Answer> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .setAccessMode('read only')
    .execute(work);
}

/** Throws `Unavailable` unless the database answers. */
export async function checkDatabase(): Promise<void> {
  await withDatabase((db) => db.selectFrom('runs').select('id').limit(1).execute());
}

/** The next query opens it again. */
export async function closeDatabase(): Promise<void> {
  const link = shared.statecadeDatabase;
  shared.statecadeDatabase = undefined;
  // Waiting for the connection lets a transaction that is under way finish first.
  await link?.db
    .connection()
    .execute(() => Promise.resolve())
    .catch(() => undefined);
  await link?.db.destroy();
}

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@/lib/engine/refusal';
import { databaseFile, databaseUrl } from '../settings';
import { isLocked, isMissingTable, Unavailable } from './faults';
import { migrate } from './migrations';
import { openPostgres } from './postgres';
import type { Connection, Database } from './schema';
import { openSqlite } from './sqlite';

/** How long a request waits for one query, when the database's host has gone silent. */
const PATIENCE_MS = 15_000;
/** How long to wait for another process to let go of the embedded database. */
const LOCK_WAIT_MS = 5000;
const LOCK_RETRY_MS = 20;
/** More than most runs write. */
const PROBE_BYTES = 32 * 1024;

interface Link extends Connection {
  /** Reset when a table is missing, since a database that comes back may be a new and empty one. */
  ready?: Promise<void>;
  /** Whether the latest write failed. */
  isFailing?: boolean;
}

/** Pages, API routes and the command are bundled apart, and must still share one connection. */
const shared = globalThis as { statecadeDatabase?: Link };

/** Lends a command a connection of its own, on which a job may take as long as it needs. */
export async function withConnection<Answer>(
  job: (connection: Connection) => Promise<Answer>,
): Promise<Answer> {
  const url = databaseUrl();
  const connection = url ? openPostgres(url, 0) : openSqlite(databaseFile(), 'wal', LOCK_WAIT_MS);
  return job(connection).finally(() => connection.close());
}

function currentLink(): Link {
  // Closing the old one later would delete the new one's journal, which has the same name.
  if (shared.statecadeDatabase?.isStale()) {
    shared.statecadeDatabase.close().catch(() => undefined);
    shared.statecadeDatabase = undefined;
  }
  const url = databaseUrl();
  return (shared.statecadeDatabase ??= url
    ? openPostgres(url, PATIENCE_MS)
    : openSqlite(databaseFile(), 'wal'));
}

async function prepare(link: Link): Promise<void> {
  await link.checkFit();
  // A migration may take far longer than a request's patience.
  await (databaseUrl() ? withConnection(({ db }) => migrate(db)) : migrate(link.db));
}

async function attempt<Answer>(
  work: (db: Database, link: Link) => Promise<Answer>,
): Promise<Answer> {
  const link = currentLink();
  const whenReady = async (): Promise<Answer> => {
    await (link.ready ??= prepare(link).catch((error: unknown) => {
      link.ready = undefined;
      throw error;
    }));
    return work(link.db, link);
  };
  return whenReady().catch((error: unknown) => {
    if (!isMissingTable(error)) throw error;
    link.ready = undefined;
    return whenReady();
  });
}

/**
 * Runs queries, opening the database if need be. Any failure but a `Refusal` is `Unavailable`. While
 * another process holds the lock, `work` is tried again and the server goes on with other requests.
 */
export async function withDatabase<Answer>(
  work: (db: Database, link: Link) => Promise<Answer>,
): Promise<Answer> {
  for (const deadline = performance.now() + LOCK_WAIT_MS; ; await sleep(LOCK_RETRY_MS)) {
    try {
      return await attempt(work);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!isLocked(error) || performance.now() > deadline) throw new Unavailable(error);
    }
  }
}

/** Runs queries that write, in one transaction. */
export async function write<Answer>(
  work: (transaction: Database) => Promise<Answer>,
): Promise<Answer> {
  const note = (isFailing: boolean): void =>
    void Object.assign(shared.statecadeDatabase ?? {}, { isFailing });
  try {
    const answer = await withDatabase((db) => db.transaction().execute(work));
    note(false);
    return answer;
  } catch (error) {
    if (error instanceof Unavailable) note(true);
    throw error;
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

/** Throws `Unavailable` unless the database answers and takes writes. It writes only if in doubt. */
export async function checkDatabase(): Promise<void> {
  const isInDoubt = await withDatabase(async (db, link) => {
    await db.selectFrom('runs').select('id').limit(1).execute();
    if (!link.hasRoom()) throw new Error('The disk is full');
    return link.isFailing;
  });
  if (!isInDoubt) return;
  const noise = randomBytes(PROBE_BYTES).toString('base64');
  await write((db) =>
    db
      .insertInto('probes')
      .values({ id: 1, noise })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ noise }))
      .execute(),
  );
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
  await link?.close();
}

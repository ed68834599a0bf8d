import { migrate } from './migrations';
import type { Database } from './schema';
import { openSqlite, type Connection } from './sqlite';

/** The database did not answer. Nothing is wrong with the request, which may be tried again. */
export class Unavailable extends Error {
  constructor(cause: unknown) {
    super('The leaderboard cannot reach its database. Try again in a moment', { cause });
    this.name = 'Unavailable';
  }
}

/** Pages, API routes and the command are bundled apart, and must still share one connection. */
const shared = globalThis as { statecadeConnection?: Promise<Connection | null> };

async function open(): Promise<Connection> {
  const connection = openSqlite();
  try {
    await migrate(connection.db);
    return connection;
  } catch (error) {
    await close(connection);
    throw error;
  }
}

async function close({ db }: Connection): Promise<void> {
  // Taking a turn on the connection lets a transaction that is under way finish first.
  await db.connection().execute(() => Promise.resolve());
  await db.destroy();
}

/** Changes to the connection take turns. One that fails leaves none, so the next caller retries. */
function update<Next extends Connection | null>(
  change: (current: Connection | null) => Promise<Next>,
): Promise<Next> {
  const next = Promise.resolve(shared.statecadeConnection ?? null).then(change);
  shared.statecadeConnection = next.catch(() => null);
  return next;
}

async function refresh(current: Connection | null): Promise<Connection> {
  if (current && !current.isStale()) return current;
  if (current) await close(current);
  return open();
}

/** Runs queries, opening the database if need be. Any failure of `work` becomes `Unavailable`. */
export async function withDatabase<Answer>(
  work: (db: Database) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await work((await update(refresh)).db);
  } catch (error) {
    throw new Unavailable(error);
  }
}

/** Throws `Unavailable` unless the database answers. */
export async function checkDatabase(): Promise<void> {
  await withDatabase((db) => db.selectFrom('runs').select('id').limit(1).execute());
}

/** The next query opens it again. */
export async function closeDatabase(): Promise<void> {
  await update(async (current) => {
    if (current) await close(current);
    return null;
  });
}

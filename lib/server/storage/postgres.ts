import { Kysely, PostgresAdapter, PostgresDialect, sql, type DialectAdapter } from 'kysely';
import type Pg from 'pg';
import { loadDriver } from './native';
import type { Connection, Database, Schema } from './schema';
import { Unfit } from './faults';

const CONNECTIONS = 10;
const CONNECT_MS = 5000;

/** The failing query reports a broken connection. Without a listener, this event would end the process. */
const ignore = (): void => undefined;

/** `migrate` takes a lock of its own, which is safe behind a pooler. */
class UnlockedAdapter extends PostgresAdapter {
  override acquireMigrationLock = (): Promise<void> => Promise.resolve();
  override releaseMigrationLock = (): Promise<void> => Promise.resolve();
}

class PooledDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new UnlockedAdapter();
  }
}

/** SQL_ASCII stores whatever bytes it is given, so it too keeps every name. */
const FIT_ENCODINGS = ['UTF8', 'SQL_ASCII'];

async function checkEncoding(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? '';
  if (FIT_ENCODINGS.includes(encoding)) return;
  throw new Unfit(
    `The database's encoding is ${encoding}, which cannot hold every player's name. Take a backup ` +
      'with "statecade admin backup", and restore it to a database made with ENCODING UTF8',
  );
}

/** Opens a pool. A query that has no answer after `patienceMs` fails; 0 waits for ever. */
export function openPostgres(url: string, patienceMs: number): Connection {
  const { Pool, TypeOverrides, types } = loadDriver('pg') as typeof Pg;
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: patienceMs,
    keepAlive: true,
    types: parsers,
  });
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<Schema>({ dialect: new PooledDialect({ pool }) });
  return {
    db,
    isStale: () => false,
    checkFit: () => checkEncoding(db),
    hasRoom: () => true,
    close: () => db.destroy(),
  };
}

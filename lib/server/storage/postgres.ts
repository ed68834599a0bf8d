import { Kysely, PostgresDialect } from 'kysely';
import Pg from 'pg';
import { loadDriver } from './native';
import type { Connection, Schema } from './schema';

const CONNECTIONS = 10;
const CONNECT_MS = 5000;

/** The failing query reports a broken connection. Without a listener, this event would end the process. */
const ignore = (): void => undefined;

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
  return {
    db: new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) }),
    isStale: () => false,
  };
}

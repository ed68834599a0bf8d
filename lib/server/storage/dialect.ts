import { sql, type QueryExecutorProvider } from 'kysely';

/** Told by how it marks a parameter: `instanceof` fails between bundles that share a connection. */
export const isPostgres = (db: QueryExecutorProvider): boolean =>
  sql`${0}`.compile(db).sql === '$1';

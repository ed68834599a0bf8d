import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A server on which tests may make databases. Without one they use the embedded database. */
export const POSTGRES = process.env.TEST_POSTGRES || undefined;

async function ask(sql: string) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function createDatabase(options = '') {
  const name = `statecade_${randomBytes(6).toString('hex')}`;
  const create = () => ask(`create database ${name} ${options}`);
  await create();
  const url = Object.assign(new URL(POSTGRES!), { pathname: name }).href;
  return { url, create, drop: () => ask(`drop database if exists ${name} with (force)`) };
}

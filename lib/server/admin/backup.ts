/** A backup is an embedded database in one file, whichever database it was taken from. */

import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { sql } from 'kysely';
import { Refusal } from '@/lib/engine/refusal';
import { databaseFile, databaseUrl, dataFolder } from '../settings';
import { inSnapshot, withConnection } from '../storage/database';
import { migrate } from '../storage/migrations';
import type { Connection, Database } from '../storage/schema';
import { openSqlite, releaseFiles } from '../storage/sqlite';
import { systemCause } from '../disk/text-file';
import { copyTables, lockPostgresTables, Unreadable, type Counts } from './tables';
import { isDamage } from '../storage/faults';

/** When it returns, the file is closed and may be renamed or deleted. */
async function withFile<Answer>(
  file: string,
  work: (db: Database) => Promise<Answer>,
): Promise<Answer> {
  let connection: Connection | undefined;
  try {
    connection = openSqlite(file, 'delete');
    return await work(connection.db);
  } finally {
    await connection?.close();
    await releaseFiles();
  }
}

/** The file gets its name only once it is whole. */
async function writeBackup(from: Database, file: string): Promise<Counts> {
  if (existsSync(file)) throw new Refusal('forbidden', `${file} exists already`);
  const partial = `${file}.${process.pid}.partial`;
  const unwritable = (error: unknown): never => {
    throw new Refusal('forbidden', `${file} cannot be written: ${systemCause(error)}`);
  };
  await writeFile(partial, '').catch(unwritable);
  try {
    const counts = await withFile(partial, async (copy) => {
      await migrate(copy);
      return copy.transaction().execute((to) => copyTables(from, to));
    });
    await rename(partial, file);
    return counts;
  } catch (error) {
    if (error instanceof Unreadable) throw error.cause;
    return unwritable(error);
  } finally {
    await Promise.all([partial, `${partial}-journal`].map((each) => rm(each, { force: true })));
  }
}

/** Copies one moment of the database, while servers go on writing to it. */
export function backUp(db: Database, file: string): Promise<Counts> {
  return inSnapshot(db, (snapshot) => writeBackup(snapshot, file));
}

async function checkWhole(db: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  if (rows[0]?.integrity_check !== 'ok') throw new Error('database disk image is malformed');
}

/** Works on a copy of a backup, brought up to date, so that the file itself never changes. */
async function withBackup<Answer>(
  file: string,
  work: (backup: Database) => Promise<Answer>,
): Promise<Answer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-'));
  const copy = path.join(folder, 'backup.db');
  try {
    await copyFile(file, copy).catch((error: unknown) => {
      throw new Refusal('unknown', `${file} cannot be read: ${systemCause(error)}`);
    });
    await withFile(copy, async (backup) => {
      await checkWhole(backup);
      await backup.selectFrom('runs').select('id').limit(1).execute();
      await migrate(backup);
    }).catch((error: unknown) => {
      const cause = systemCause(error);
      throw new Refusal('malformed', `${file} is not a backup that this release reads: ${cause}`);
    });
    return await withFile(copy, work);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export interface Restored extends Counts {
  /** The backup of what was replaced, or null where the database was empty. */
  readonly replaced: string | null;
  /** Where a damaged database's file was put, or null where it was sound. */
  readonly damaged: string | null;
}

/** Moves the embedded database aside if it is damaged, and says where to. */
async function setAsideIfDamaged(): Promise<string | null> {
  if (databaseUrl() || !existsSync(databaseFile())) return null;
  const aside = path.join(dataFolder(), `damaged-${Date.now()}.db`);
  try {
    await withConnection(({ db }) => checkWhole(db));
    return null;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  await releaseFiles();
  for (const suffix of ['-wal', '-shm', '']) {
    if (existsSync(databaseFile() + suffix)) await rename(databaseFile() + suffix, aside + suffix);
  }
  return aside;
}

async function replaceAll(live: Database, backup: Database): Promise<Omit<Restored, 'damaged'>> {
  if (databaseUrl()) await lockPostgresTables(live);
  const held =
    (await live.selectFrom('levels').select('level').limit(1).executeTakeFirst()) ??
    (await live.selectFrom('claimed_players').select('id').limit(1).executeTakeFirst());
  const replaced = held ? path.join(dataFolder(), `before-restore-${Date.now()}.db`) : null;
  if (replaced) {
    await mkdir(dataFolder(), { recursive: true });
    await writeBackup(live, replaced);
  }
  return { ...(await copyTables(backup, live)), replaced };
}

/** Replaces all that the database holds, or nothing. What it held is first backed up itself. */
export function restore(file: string): Promise<Restored> {
  return withBackup(file, async (backup) => {
    const damaged = await setAsideIfDamaged();
    return withConnection(async (connection) => {
      await connection.checkFit();
      await migrate(connection.db);
      const restored = await connection.db
        .transaction()
        .execute((live) => replaceAll(live, backup));
      return { ...restored, damaged };
    });
  });
}

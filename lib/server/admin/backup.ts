/** A backup is an embedded database in one file, whichever database it was taken from. */

import { existsSync } from 'node:fs';
import { copyFile, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Refusal } from '@/lib/engine/refusal';
import { databaseUrl, dataFolder } from '../settings';
import { inSnapshot } from '../storage/database';
import { migrate } from '../storage/migrations';
import type { Database } from '../storage/schema';
import { openSqlite } from '../storage/sqlite';
import { systemCause } from '../disk/text-file';
import { copyTables, lockPostgresTables, type Counts } from './tables';

async function withFile<Answer>(
  file: string,
  work: (db: Database) => Promise<Answer>,
): Promise<Answer> {
  const { db } = openSqlite(file, 'delete');
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** The file gets its name only once it is whole. */
async function writeBackup(from: Database, file: string): Promise<Counts> {
  if (existsSync(file)) throw new Refusal('forbidden', `${file} exists already`);
  const partial = `${file}.${process.pid}.partial`;
  await writeFile(partial, '').catch((error: unknown) => {
    throw new Refusal('forbidden', `${file} cannot be written: ${systemCause(error)}`);
  });
  try {
    const counts = await withFile(partial, async (copy) => {
      await migrate(copy);
      return copy.transaction().execute((to) => copyTables(from, to));
    });
    await rename(partial, file);
    return counts;
  } finally {
    await rm(partial, { force: true });
  }
}

/** Copies one moment of the database, while servers go on writing to it. */
export function backUp(db: Database, file: string): Promise<Counts> {
  return inSnapshot(db, (snapshot) => writeBackup(snapshot, file));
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
}

/** Replaces all that the database holds, or nothing. What it held is first backed up itself. */
export function restore(db: Database, file: string): Promise<Restored> {
  return withBackup(file, (backup) =>
    db.transaction().execute(async (live) => {
      if (databaseUrl()) await lockPostgresTables(live);
      const held = await live.selectFrom('levels').select('level').limit(1).executeTakeFirst();
      const replaced = held ? path.join(dataFolder(), `before-restore-${Date.now()}.db`) : null;
      if (replaced) {
        await mkdir(dataFolder(), { recursive: true });
        await writeBackup(live, replaced);
      }
      return { ...(await copyTables(backup, live)), replaced };
    }),
  );
}

import type { Files } from '@/lib/engine/course';
import type { Database, LevelRow } from './schema';

export type LevelKey = Omit<LevelRow, 'files'>;

/** The first text stays: any later one with the same hash plays the same. */
export async function keepLevel(db: Database, key: LevelKey, files: Files): Promise<void> {
  const { game, level, level_hash } = key;
  await db
    .insertInto('levels')
    .values({ game, level, level_hash, files: JSON.stringify(files) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findLevel(db: Database, key: LevelKey): Promise<Files | undefined> {
  const { game, level, level_hash } = key;
  const row = await db
    .selectFrom('levels')
    .select('files')
    .where((eb) => eb.and({ game, level, level_hash }))
    .executeTakeFirst();
  return row && (JSON.parse(row.files) as Files);
}

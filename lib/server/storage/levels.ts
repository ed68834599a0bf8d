import type { LevelText } from '@/lib/engine/course';
import type { Database, LevelKey } from './schema';

const keyOf = ({ game, level, level_hash }: LevelKey): LevelKey => ({ game, level, level_hash });

export async function hasLevel(db: Database, key: LevelKey): Promise<boolean> {
  const query = db
    .selectFrom('levels')
    .select('level')
    .where((eb) => eb.and(keyOf(key)));
  return (await query.executeTakeFirst()) !== undefined;
}

/** The first text stays: any later one with the same hash plays the same. */
export async function keepLevel(db: Database, key: LevelKey, text: LevelText): Promise<void> {
  if (await hasLevel(db, key)) return;
  await db
    .insertInto('levels')
    .values({ ...keyOf(key), text: JSON.stringify({ files: text.files, index: text.index }) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function findLevel(db: Database, key: LevelKey): Promise<LevelText | undefined> {
  const query = db
    .selectFrom('levels')
    .select('text')
    .where((eb) => eb.and(keyOf(key)));
  const row = await query.executeTakeFirst();
  return row && (JSON.parse(row.text) as LevelText);
}

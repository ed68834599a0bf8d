import { sql } from 'kysely';
import type { LevelText } from '@/lib/engine/course';
import type { Database, LevelKey } from './schema';

const keyOf = ({ game, level, level_hash }: LevelKey): LevelKey => ({ game, level, level_hash });

/** In bytes, or undefined for a level that is not stored. */
export async function sizeOfLevel(db: Database, key: LevelKey): Promise<number | undefined> {
  const query = db
    .selectFrom('levels')
    .select(sql<number>`octet_length(text)`.as('bytes'))
    .where((eb) => eb.and(keyOf(key)));
  return (await query.executeTakeFirst())?.bytes;
}

/** The first text stays: any later one with the same hash plays the same. */
export async function keepLevel(db: Database, key: LevelKey, text: LevelText): Promise<void> {
  if (await sizeOfLevel(db, key)) return;
  await db
    .insertInto('levels')
    .values({ ...keyOf(key), text: JSON.stringify({ files: text.files, index: text.index }) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For a revision, whose text may differ in all but play. It says whether the text is another. */
export async function replaceLevel(
  db: Database,
  key: LevelKey,
  level: LevelText,
): Promise<boolean> {
  const text = JSON.stringify({ files: level.files, index: level.index });
  const { numInsertedOrUpdatedRows: changed } = await db
    .insertInto('levels')
    .values({ ...keyOf(key), text })
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'level', 'level_hash'])
        .doUpdateSet((eb) => ({ text: eb.ref('excluded.text') }))
        .whereRef('levels.text', '!=', 'excluded.text'),
    )
    .executeTakeFirstOrThrow();
  return Boolean(changed);
}

export async function findLevel(db: Database, key: LevelKey): Promise<LevelText | undefined> {
  const query = db
    .selectFrom('levels')
    .select('text')
    .where((eb) => eb.and(keyOf(key)));
  const row = await query.executeTakeFirst();
  return row && (JSON.parse(row.text) as LevelText);
}

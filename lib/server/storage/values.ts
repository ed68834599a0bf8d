import type { Database, Schema } from './schema';

type Name = Schema['arcade_values']['name'];

export async function readValue(db: Database, name: Name): Promise<string | undefined> {
  const values = db.selectFrom('arcade_values').select('value').where('name', '=', name);
  return (await values.executeTakeFirst())?.value;
}

export async function writeValue(db: Database, name: Name, value: string): Promise<void> {
  await db
    .insertInto('arcade_values')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Stores a value unless one is there, and gives the one that is then stored. */
export async function keepFirstValue(db: Database, name: Name, value: string): Promise<string> {
  const adding = db.insertInto('arcade_values').values({ name, value });
  await adding.onConflict((conflict) => conflict.doNothing()).execute();
  return (await readValue(db, name)) ?? value;
}

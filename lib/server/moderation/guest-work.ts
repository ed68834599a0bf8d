import type { ExpressionBuilder, Expression, SqlBool } from 'kysely';
import type { Database, Schema } from '../storage/schema';

type Table = 'runs' | 'publications';

/** The names that guests on a device have sent runs or levels under. */
export async function guestNames(db: Database, device: string): Promise<string[]> {
  const namesIn = (table: Table): Promise<{ name: string }[]> =>
    db
      .selectFrom(table)
      .select('name')
      .distinct()
      .where('device', '=', device)
      .where('player_id', 'is', null)
      .execute();
  const rows = [...(await namesIn('runs')), ...(await namesIn('publications'))];
  return [...new Set(rows.map(({ name }) => name))];
}

/** The ids of a guest's work, oldest first. It leaves out what was taken back from the player `notFor`. */
export async function guestWork(
  db: Database,
  guest: { device: string; name: string },
  notFor = '',
): Promise<{ runs: string[]; levels: string[] }> {
  const isTheirs = (eb: ExpressionBuilder<Schema, Table>): Expression<SqlBool> =>
    eb.and([
      eb.and(guest),
      eb('player_id', 'is', null),
      eb('taken_by', 'is distinct from', notFor),
    ]);
  const runs = await db.selectFrom('runs').select('id').where(isTheirs).orderBy('id').execute();
  const levels = db
    .selectFrom('publications')
    .select('level')
    .where(isTheirs)
    .orderBy('created_at');
  return {
    runs: runs.map(({ id }) => id),
    levels: (await levels.execute()).map(({ level }) => level),
  };
}

import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database, PublicationRow, Schema } from './schema';

export type Publication = Omit<PublicationRow, 'proof' | 'words'> & { readonly bytes: number };

const COLUMNS = [
  'game',
  'level',
  'level_hash',
  'device',
  'name',
  'status',
  'listing',
  'plays',
  'created_at',
] as const;

/** Both databases know a text's size without reading it. */
const BYTES = sql<number>`(
  select octet_length(text) from levels
  where (levels.game, levels.level, levels.level_hash) =
    (publications.game, publications.level, publications.level_hash))`.as('bytes');

export interface Search {
  readonly game?: string;
  readonly order: 'newest' | 'played';
  /** Part of a level's name or its author's. */
  readonly text?: string;
}

/** Folded here, since the two databases disagree about the case of anything but ASCII. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cc}\p{Cs}]/gu, '')
    .toLowerCase();

function matching(
  db: Database,
  { game, text }: Search,
): SelectQueryBuilder<Schema, 'publications', object> {
  const pattern = `%${fold(text ?? '').replace(/[%_!]/g, '!$&')}%`;
  const listed = db
    .selectFrom('publications')
    .where('status', '=', 'listed')
    .where(sql<boolean>`words like ${pattern} escape '!'`);
  return game === undefined ? listed : listed.where('game', '=', game);
}

export async function listPublications(
  db: Database,
  search: Search,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ rows: Publication[]; total: number }> {
  const found = matching(db, search);
  const rows = await (search.order === 'played' ? found.orderBy('plays', 'desc') : found)
    .orderBy('created_at', 'desc')
    .orderBy('level')
    .select([...COLUMNS, BYTES])
    .limit(limit)
    .offset(offset)
    .execute();
  const counting = found.select((eb) => eb.fn.countAll<number>().as('total'));
  return { rows, ...(await counting.executeTakeFirstOrThrow()) };
}

export function findPublication(db: Database, level: string): Promise<Publication | undefined> {
  return db
    .selectFrom('publications')
    .select([...COLUMNS, BYTES])
    .where('level', '=', level)
    .executeTakeFirst();
}

export function findProof(db: Database, level: string): Promise<Pick<PublicationRow, 'proof'>> {
  const query = db.selectFrom('publications').select('proof').where('level', '=', level);
  return query.executeTakeFirstOrThrow();
}

/** Says whether the level is new. */
export async function addPublication(db: Database, row: PublicationRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('publications')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(added);
}

/** Changes a level's status, and with it the author's name if one is given, unless the host has removed it. */
export async function setStatus(
  db: Database,
  level: string,
  status: PublicationRow['status'],
  author?: Pick<PublicationRow, 'name' | 'words'>,
): Promise<void> {
  await db
    .updateTable('publications')
    .set({ status, ...author })
    .where('level', '=', level)
    .where('status', '!=', 'removed')
    .execute();
}

export async function countPlay(db: Database, level: string): Promise<void> {
  await db
    .updateTable('publications')
    .set((eb) => ({ plays: eb('plays', '+', 1) }))
    .where('level', '=', level)
    .execute();
}

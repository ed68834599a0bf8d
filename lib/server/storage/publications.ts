import { sql, type SelectQueryBuilder } from 'kysely';
import { isShown, presentName, type PresentAuthor } from './authors';
import type { Database, PublicationRow, Schema } from './schema';
import { contains, fold } from './search';

export type Publication = PresentAuthor &
  Omit<PublicationRow, 'proof' | 'words' | 'taken_by'> & { readonly bytes: number };

export type Publications = SelectQueryBuilder<Schema, 'publications', Publication>;

const COLUMNS = [
  'game',
  'level',
  'level_hash',
  'device',
  'player_id',
  'status',
  'hidden',
  'mask',
  'listing',
  'plays',
  'created_at',
] as const;

/** Both databases know a text's size without reading it. */
const BYTES = sql<number>`(
  select octet_length(text) from levels
  where (levels.game, levels.level, levels.level_hash) =
    (publications.game, publications.level, publications.level_hash))`.as('bytes');

export const allPublications = (db: Database): Publications =>
  db.selectFrom('publications').select([...COLUMNS, BYTES, ...presentName('publications')]);

/** Those that are neither withdrawn, removed nor hidden. */
export const listedPublications = (db: Database): Publications =>
  allPublications(db).where('status', '=', 'listed').where(isShown('publications'));

export const findPublication = (db: Database, level: string): Promise<Publication | undefined> =>
  allPublications(db).where('level', '=', level).executeTakeFirst();

export interface Search {
  readonly game?: string;
  readonly order: 'newest' | 'played';
  /** Part of a level's name or its author's. */
  readonly text?: string;
}

export const wordsOf = (title: string, author: string): string => `${fold(title)}\n${fold(author)}`;

export function matching(db: Database, { game, order, text = '' }: Search): Publications {
  let found = listedPublications(db).where(contains('words', fold(text)));
  if (game !== undefined) found = found.where('game', '=', game);
  return order === 'played' ? found.orderBy('plays', 'desc') : found;
}

/** Newest first, after any order that `found` has. */
export async function pageOf(
  found: Publications,
  { limit, offset = 0 }: { limit: number; offset?: number },
): Promise<{ rows: Publication[]; total: number }> {
  const ordered = found.orderBy('created_at', 'desc').orderBy('level');
  const rows = await ordered.limit(limit).offset(offset).execute();
  const { total } = await found
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { rows, total };
}

export function findProof(db: Database, level: string): Promise<Pick<PublicationRow, 'proof'>> {
  const query = db.selectFrom('publications').select('proof').where('level', '=', level);
  return query.executeTakeFirstOrThrow();
}

/** Says whether the level is new. */
export async function addPublication(
  db: Database,
  row: Omit<PublicationRow, 'hidden' | 'taken_by'>,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('publications')
    .values({ ...row, hidden: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(added);
}

export async function updatePublication(
  db: Database,
  level: string,
  change: Partial<PublicationRow>,
): Promise<void> {
  await db.updateTable('publications').set(change).where('level', '=', level).execute();
}

/** Changes a level's status, and with it anything in `more`, unless the host has removed it. */
export async function setStatus(
  db: Database,
  level: string,
  status: PublicationRow['status'],
  more?: Partial<PublicationRow>,
): Promise<void> {
  await db
    .updateTable('publications')
    .set({ status, ...more })
    .where('level', '=', level)
    .where('status', '!=', 'removed')
    .execute();
}

/** Lets a search find some levels by their author's present name. */
export async function refreshWords(db: Database, found: Publications): Promise<void> {
  for (const { level, listing, name } of await found.execute()) {
    const { name: title } = JSON.parse(listing) as { name: string };
    await updatePublication(db, level, { words: wordsOf(title, name) });
  }
}

export async function countPlay(db: Database, level: string): Promise<void> {
  await db
    .updateTable('publications')
    .set((eb) => ({ plays: eb('plays', '+', 1) }))
    .where('level', '=', level)
    .execute();
}

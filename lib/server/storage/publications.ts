import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { LevelInfo } from '@/lib/engine/level';
import { isShown, presentName, type PresentAuthor } from './authors';
import type { CommunityTables, PublicationRow } from './community-schema';
import type { Database, Schema } from './schema';
import { contains, fold } from './search';

type Revision = CommunityTables['arcade_revisions'];

export type Publication = PresentAuthor &
  Omit<PublicationRow, 'words' | 'author_words' | 'taken_by'> &
  Pick<Revision, 'listing'> & { readonly bytes: number };

export type Publications = SelectQueryBuilder<Schema, 'publications', Publication>;

const COLUMNS = [
  ...(['game', 'level', 'level_hash', 'device', 'player_id', 'created_at', 'revision'] as const),
  ...(['status', 'hidden', 'mask', 'unlisted', 'featured', 'remix_of', 'copy_of'] as const),
  ...(['plays', 'likes', 'attempts', 'clears', 'devices', 'hardness'] as const),
];

/** Both databases know a text's size without reading it. */
const BYTES = sql<number>`(
  select octet_length(text) from levels
  where (levels.game, levels.level, levels.level_hash) =
    (publications.game, publications.level, publications.level_hash))`.as('bytes');

const ofRevision = (column: keyof Revision): RawBuilder<string> => sql`(
  select ${sql.ref(column)} from arcade_revisions as revisions
  where (revisions.level, revisions.level_hash) = (publications.level, publications.level_hash))`;

export const allPublications = (db: Database): Publications =>
  db
    .selectFrom('publications')
    .select([
      ...COLUMNS,
      BYTES,
      ofRevision('listing').as('listing'),
      ...presentName('publications'),
    ]);

/** Those that are neither removed nor hidden. */
export const keptPublications = (db: Database): Publications =>
  allPublications(db).where('status', '!=', 'removed').where(isShown('publications'));

/** Those that are neither withdrawn, removed nor hidden, and so can be played by their link. */
export const playablePublications = (db: Database): Publications =>
  allPublications(db).where('status', '=', 'listed').where(isShown('publications'));

/**
 * Those of them that lists show. The first line is spelled as the lists' indexes have it, and the bans
 * are read once, since a list's total looks at every level. A search needs each row's words, and reads
 * them soonest by going through the table in its own order: the `+ 0` keeps it off those indexes.
 */
export const publicPublications = (db: Database, isScanned = false): Publications =>
  allPublications(db).where(sql<SqlBool>`
    status = 'listed' and hidden ${sql.raw(isScanned ? '+ 0' : '')} = 0 and unlisted = 0 and copy_of is null
    and device not in (select subject from moderation_bans)
    and coalesce(player_id, '') not in (select subject from moderation_bans)`);

export const findPublication = (db: Database, level: string): Promise<Publication | undefined> =>
  allPublications(db).where('level', '=', level).executeTakeFirst();

export function wordsOf(
  { name, about }: Pick<LevelInfo, 'name' | 'about'>,
  author: string,
): Pick<PublicationRow, 'words' | 'author_words'> {
  return { words: [name, about, author].map(fold).join('\n'), author_words: fold(author) };
}

/** Those with some text in their name, their description or their author's name. */
export const mentioning = (found: Publications, text: string): Publications =>
  found.where(contains('words', fold(text)));

/** Newest first, after any order that `found` has. `counted` is the same levels, asked for in a way that counts sooner. */
export async function pageOf(
  found: Publications,
  { limit, offset = 0 }: { limit: number; offset?: number },
  counted = found,
): Promise<{ rows: Publication[]; total: number }> {
  const ordered = found.orderBy('created_at', 'desc').orderBy('level');
  // The page is found first, so that a listing is looked up for its rows alone.
  const page = await ordered.clearSelect().select('level').limit(limit).offset(offset).execute();
  const ids = ['', ...page.map(({ level }) => level)];
  const details = await found.clearWhere().clearOrderBy().where('level', 'in', ids).execute();
  const rows = details.sort((a, b) => ids.indexOf(a.level) - ids.indexOf(b.level));
  const isLastPage = page.length < limit && (page.length > 0 || offset === 0);
  if (isLastPage) return { rows, total: offset + page.length };
  const { total } = await counted
    .clearSelect()
    .clearOrderBy()
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return { rows, total };
}

export async function findProof(db: Database, level: string): Promise<string> {
  const query = db.selectFrom('publications').select(ofRevision('proof').as('proof'));
  return (await query.where('level', '=', level).executeTakeFirstOrThrow()).proof;
}

export async function keepRevision(db: Database, revision: Revision): Promise<void> {
  const { listing, proof } = revision;
  await db
    .insertInto('arcade_revisions')
    .values(revision)
    .onConflict((row) => row.columns(['level', 'level_hash']).doUpdateSet({ listing, proof }))
    .execute();
}

/** Says whether the level is new. */
export async function addPublication(
  db: Database,
  row: Omit<PublicationRow, 'taken_by'>,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('publications')
    .values(row)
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
    await updatePublication(db, level, wordsOf(JSON.parse(listing) as LevelInfo, name));
  }
}

/** Adds to one of a level's counts. On PostgreSQL its row is then locked until the transaction ends. */
export async function addTo(
  db: Database,
  level: string,
  count: 'plays' | 'likes' | 'revision',
  amount: number,
): Promise<void> {
  await db
    .updateTable('publications')
    .set((eb) => ({ [count]: eb(count, '+', amount) }))
    .where('level', '=', level)
    .execute();
}

/** A level as it is now, which nothing else changes until the transaction ends. */
export async function lockPublication(
  db: Database,
  level: string,
): Promise<Publication | undefined> {
  await addTo(db, level, 'revision', 0);
  return findPublication(db, level);
}

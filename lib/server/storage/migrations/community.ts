import { sql, type Kysely } from 'kysely';
import { fold } from '../search';
import { runEach } from './players';

const LEVEL = 'level text not null references publications (level) on delete cascade';
const COUNTS = ['unlisted', 'featured', 'likes', 'attempts', 'clears', 'devices'];
const COLUMNS = [
  'revision integer not null default 1',
  'hardness integer not null default -1',
  "author_words text not null default ''",
  'remix_of text',
  'copy_of text',
  ...COUNTS.map((name) => `${name} integer not null default 0`),
];
const NEWEST = 'created_at desc, level';
/** What lists filter by is in their indexes, so a row that is passed over is never read. */
const FILTERS = 'game, device, player_id, mask';
const PUBLIC = "where status = 'listed' and hidden = 0 and unlisted = 0 and copy_of is null";
const BATCH = 500;

/** The words were a title and an author, on a line each. The description now goes between them. */
async function addDescriptions(db: Kysely<unknown>): Promise<void> {
  for (let after = ''; ;) {
    const { rows } = await sql<Record<'level' | 'words' | 'listing', string>>`
      select level, words, listing from publications
      where level > ${after} order by level limit ${BATCH}`.execute(db);
    if (rows.length === 0) return;
    for (const { level, words, listing } of rows) {
      const [title = '', author = ''] = words.split('\n');
      const { about = '' } = JSON.parse(listing) as { about?: string };
      await sql`update publications
        set words = ${[title, fold(about), author].join('\n')}, author_words = ${author}
        where level = ${level}`.execute(db);
      after = level;
    }
  }
}

export async function extendCommunity(db: Kysely<unknown>): Promise<void> {
  await runEach(
    db,
    COLUMNS.map((column) => `alter table publications add column ${column}`),
  );
  await addDescriptions(db);
  await runEach(db, [
    `create table arcade_revisions (
      ${LEVEL}, level_hash text not null, listing text not null, proof text not null,
      primary key (level, level_hash))`,
    'insert into arcade_revisions select level, level_hash, listing, proof from publications',
    'create index arcade_revisions_by_hash on arcade_revisions (level_hash)',
    'alter table publications drop column listing',
    'alter table publications drop column proof',
    `create index publications_newest on publications (${NEWEST}, ${FILTERS}) ${PUBLIC}`,
    ...['plays', 'likes', 'hardness'].map(
      (count) =>
        `create index publications_by_${count} on publications (${count} desc, ${NEWEST}, ${FILTERS}) ${PUBLIC}`,
    ),
    `create index publications_by_game on publications (game, hardness, likes, plays, ${NEWEST}, device, player_id, mask) ${PUBLIC}`,
    'create index publications_by_author on publications (author_words)',
    'create index publications_featured on publications (featured) where featured = 1',
    'create index publications_by_device on publications (device)',
    `create table arcade_picks (
      owner text not null, kind text not null, ${LEVEL}, primary key (owner, kind, level))`,
    'create index arcade_picks_by_level on arcade_picks (level)',
    `create table arcade_tries (
      ${LEVEL}, device text not null, attempts integer not null, cleared integer not null,
      primary key (level, device))`,
    'create index arcade_tries_by_device on arcade_tries (device)',
    `create table arcade_attempts (
      ${LEVEL}, slot integer not null, attempt text not null, primary key (level, slot))`,
  ]);
}

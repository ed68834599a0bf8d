/** Lists of published levels over HTTP, from among 50,000. */

import { sql } from 'kysely';
import { withConnection } from '@/lib/server/storage/database';
import { onEachDatabase } from './databases';
import { percentile, whole } from './statistics';

const LEVELS = 50_000;
const READS = 100;
const WARM_UP_READS = 10;

const QUERIES = [
  ...['liked', 'newest', 'played', 'hard'].map((order) => `order=${order}`),
  'order=liked&cursor=25000',
  'order=liked&game=runner',
  'order=played&game=runner&difficulty=hard',
  'order=liked&author=Maker+77',
  'order=liked&search=ladders',
  'order=liked&search=level+49',
  'order=liked&search=level+4999',
  'show=featured',
  'show=mine',
  'order=liked&show=uncleared&limit=100',
];

const ABOUT = 'a climb over ladders and pits, with a twist near the end that is easy to miss';
const LISTING = JSON.stringify({
  name: 'Level',
  about: ABOUT,
  marks: [10, 20, 30],
  hash: 'f'.repeat(64),
  rules: 1,
  terms: { measure: 'ticks', mustWin: true, long: false },
  files: ['level.txt'],
  earlier: [],
});

/** Five thousand makers have ten levels each, of 2 KB. One in twenty is unlisted. */
async function fill(db) {
  const each = sql`with recursive count(n) as (select 0 union all select n + 1 from count where n < ${sql.lit(LEVELS - 1)})`;
  const game = sql`case n % 5 when 0 then 'pizza' when 1 then 'invaders' when 2 then 'runner' when 3 then 'windows' else 'giselda' end`;
  await sql`${each} insert into levels (game, level, level_hash, text)
    select ${game}, 'c-' || n, 'h' || n, ${'#'.repeat(2048)} from count`.execute(db);
  await sql`${each} insert into publications
    (game, level, level_hash, device, name, status, created_at, words, author_words, plays, likes, hardness, unlisted, featured)
    select ${game}, 'c-' || n, 'h' || n, 'd' || (n / 10), 'Maker ' || (n / 10), 'listed', n,
      'level ' || n || ${`\n${ABOUT}\nmaker `} || (n / 10), 'maker ' || (n / 10), n * 37 % 499, n * 41 % 97, n * 43 % 1001,
      case n % 20 when 3 then 1 else 0 end, case n % 500 when 0 then 1 else 0 end from count`.execute(
    db,
  );
  await sql`${each} insert into arcade_revisions
    select 'c-' || n, 'h' || n, ${LISTING}, '{}' from count`.execute(db);
  if (process.env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
}

await onEachDatabase(`${whole(LEVELS)} published levels`, async (url) => {
  await fetch(`${url}/api/levels`);
  await withConnection(({ db }) => fill(db));
  for (const query of QUERIES) {
    const times = [];
    let page;
    for (let turn = 0; turn < WARM_UP_READS + READS; turn++) {
      const began = performance.now();
      page = await (await fetch(`${url}/api/levels?${query}`)).json();
      times.push(performance.now() - began);
    }
    if (page.error) throw new Error(page.error.message);
    if (page.entries.length < Math.min(page.total, 24)) throw new Error('The page is short');
    const p95 = percentile(times.slice(WARM_UP_READS), 0.95);
    console.log(`  ${query}: ${whole(page.total)} found, p95 ${whole(p95)} ms`);
  }
});

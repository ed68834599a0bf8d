/** The standings of a large cup over HTTP, at rest and with a run arriving before each read. */

import { sql } from 'kysely';
import { withConnection } from '@/lib/server/storage/database';
import { keepLevel } from '@/lib/server/storage/levels';
import { winAfter } from '@/tests/support/replays';
import { shippedLevels } from '@/tests/support/shipped';
import { onEachDatabase } from './databases';
import { percentile, whole } from './statistics';

const MEMBERS = 3000;
const READS = 200;
const WARM_UP_READS = 20;

const levels = (await shippedLevels('windows')).slice(0, 10);

/** Every member has finished every level. */
async function fill(db, cup) {
  const members = sql`with recursive count(n) as (select 0 union all select n + 1 from count where n < ${sql.lit(MEMBERS - 1)})`;
  await sql`${members} insert into claimed_players (id, name, look_key, case_key, code_hash, created_at)
    select 'p' || n, 'Player ' || n, 'p' || n, 'p' || n, '', 0 from count`.execute(db);
  await sql`${members} insert into cup_members select ${cup}, 'p' || n, n, 0 from count`.execute(
    db,
  );
  for (const [place, level] of levels.entries()) {
    const key = { game: 'windows', level: level.id, level_hash: level.course.hash };
    await keepLevel(db, key, level);
    await sql`${members}
      insert into runs (id, game, level, level_hash, rules, device, name, player_id, cup_id, counts, score, ticks, jumps, standing, created_at, replay)
      select ${`0000000000${place}`} || (1000000000000 + n), 'windows', ${key.level}, ${key.level_hash}, ${sql.lit(level.course.rules)}, 'd' || n,
        'Player ' || n, 'p' || n, ${cup}, 1, 0, 400 + (n * ${sql.lit(37 + 4 * place)}) % 2999, 0, 0, 0, '{}' from count`.execute(
      db,
    );
  }
  await sql`
    insert into bests (game, level, level_hash, rules, view, week, owner, guest, words, standing, ticks, outdone, run_id)
    select game, level, level_hash, rules, 'cup:' || cup_id, 0, player_id, '', lower(name), standing, ticks, 0, id from runs`.execute(
    db,
  );
  if (process.env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
}

async function measure(url) {
  const post = (route, body, cookie = '') =>
    fetch(`${url}/api/${route}`, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { cookie },
    });
  const claim = await post('players', { name: 'Organiser' });
  const cookie = claim.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const asked = {
    name: 'Large',
    levels: levels.map(({ id }) => `windows/${id}`),
    closesAt: new Date(Date.now() + 86_400_000),
  };
  const { id } = await (await post('cups', asked, cookie)).json();
  await withConnection(({ db }) => fill(db, id));

  async function read() {
    const began = performance.now();
    const { total } = await (await fetch(`${url}/api/cups/${id}`, { headers: { cookie } })).json();
    if (!(total >= MEMBERS)) throw new Error('The standings lack some members');
    return performance.now() - began;
  }
  console.log(`  first read: ${whole(await read())} ms`);
  const enter = (turn) =>
    post('scores', { name: 'Organiser', replay: winAfter(300 - turn), cup: id }, cookie);
  for (const [name, before] of Object.entries({
    'after each new run': enter,
    'at rest': () => {},
  })) {
    const times = [];
    for (let turn = 0; turn < WARM_UP_READS + READS; turn++) {
      await before(turn);
      times.push(await read());
    }
    const [median, p95] = [0.5, 0.95].map((share) =>
      whole(percentile(times.slice(WARM_UP_READS), share)),
    );
    console.log(`  ${name}: median ${median} ms, p95 ${p95} ms`);
  }
}

await onEachDatabase(`${whole(MEMBERS)} members and ${levels.length} levels`, measure);

/** The built server over HTTP, on a full database of each kind. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { runReplay } from '@/lib/engine/replay';
import { GAME_IDS, loadGame } from '@/lib/games';
import { writeCursor } from '@/lib/server/paging';
import { hashSignIn } from '@/lib/server/secrets';
import { ALL_TIME, weekOf } from '@/lib/server/storage/best-rows';
import { withConnection } from '@/lib/server/storage/database';
import { keepLevel } from '@/lib/server/storage/levels';
import { migrate } from '@/lib/server/storage/migrations';
import { addSignIn } from '@/lib/server/storage/sign-ins';
import { createDatabase, POSTGRES } from '@/tests/support/postgres';
import { serve } from '@/tests/support/serve';
import { shippedLevels } from '@/tests/support/shipped';
import { percentile, whole } from './statistics';

const RUNS = 1_000_000;
const PLAYERS = 100_000;
const READS = 200;
const WARM_UP_READS = 50;
const WRITERS = 8;
/** Runs a second: a busy arcade, and then all that the server will take. */
const LOADS = [25, Infinity];
const WRITING_MS = 10_000;
const MINUTE = 3600;

const [level] = await shippedLevels('pizza');
const board = `/api/scores/pizza/${level.id}`;
const device = 'x'.repeat(43);
const cookie = `statecade_device=${device}; statecade_session=${device}`;

/**
 * Every run is on one board, and from this week. Half the players have claimed a name, and every tenth
 * one's best is flagged. The asking player stands last, which is the dearest rank.
 */
async function fill(db) {
  const key = { game: 'pizza', level: level.id, level_hash: level.course.hash };
  await migrate(db);
  await keepLevel(db, key, level);
  const upTo = (most) =>
    sql`with recursive count(n) as (select 0 union all select n + 1 from count where n < ${sql.lit(most - 1)})`;
  const [players, now] = [sql.lit(PLAYERS), sql.lit(Date.now())];
  await sql`${upTo(PLAYERS)}
    insert into claimed_players (id, name, look_key, case_key, code_hash, created_at)
    select 'p' || n, 'Player ' || n, 'p' || n, 'p' || n, '', ${now} from count where n % 2 = 0`.execute(
    db,
  );
  await sql`
    insert into player_points select id, game, 1 + cast(substr(id, 2) as integer) % 700 / 2
    from claimed_players, (select '' as game union select 'pizza') as games`.execute(db);
  const times = { created_at: 0, seen_at: Date.now(), expires_at: 2 * Date.now() };
  const signIn = { id: 's', cookie_hash: hashSignIn(device), player_id: 'p0', device, label: '' };
  await addSignIn(db, { ...signIn, shared: 0, ...times });

  const serial = sql`substr(cast(1000000000000 + n as text), 2)`;
  const ticks = sql`(600 + 4000 * (n / ${players}) + case when n = 0 then 3999 else n % 3997 end)`;
  await sql`${upTo(RUNS)}
    insert into runs (id, key_hash, game, level, level_hash, rules, device, name, player_id, flag, points, score, ticks, jumps, standing, created_at, replay)
    select '000000000000' || ${serial}, ${'k'.repeat(31)} || ${serial}, ${key.game}, ${key.level}, ${key.level_hash}, 1,
      ${'d'.repeat(37)} || (n % ${players}), 'Player ' || (n % ${players}), case when n % 2 = 0 then 'p' || (n % ${players}) end,
      case when n < ${players} and n % 10 = 5 then 'copy' end, 1, 0, ${ticks}, 0, ${ticks}, ${now}, ${JSON.stringify(level.replay)}
    from count`.execute(db);
  const lap = sql`cast(substr(id, 13) as bigint)`;
  const views = {
    all: sql`${lap} < ${players}`,
    fair: sql`flag is null and (${lap} < ${players} or (${lap} < 2 * ${players} and ${lap} % 10 = 5))`,
    claimed: sql`${lap} < ${players} and player_id is not null`,
  };
  for (const [view, isBest] of Object.entries(views)) {
    for (const week of [ALL_TIME, weekOf(Date.now())]) {
      await sql`
        insert into bests (game, level, level_hash, rules, view, week, owner, guest, words, standing, ticks, outdone, run_id)
        select game, level, level_hash, rules, ${view}, ${sql.lit(week)}, coalesce(player_id, device),
          case when player_id is null then name else '' end, lower(name), standing, ticks,
          case when ${lap} < ${players} then 0 else 1 end, id
        from runs where id < ${'000000000000000000200000'} and ${isBest}`.execute(db);
    }
  }
  if (!process.env.DATABASE_URL) return;
  // As in a database that filled over months. One transaction leaves every version of each tally behind.
  await sql`vacuum full tallies`.execute(db);
  await sql`vacuum analyze`.execute(db);
}

async function timed(url, headers = {}, rows = 50) {
  const began = performance.now();
  const response = await fetch(url, { headers });
  const { entries = [] } = await response.json();
  if (!response.ok || entries.length < rows) throw new Error(`${url} gave no full page`);
  return performance.now() - began;
}

async function reading(url) {
  const deep = writeCursor({ standing: 4200, ticks: 4200, run_id: '0'.repeat(24) });
  const onBoard = (view) => {
    const page = `${url}${board}?view=${view}`;
    return [
      [`${view}, top page`, () => timed(page)],
      [`${view}, deep page`, () => timed(`${page}&cursor=${deep}`)],
      [`${view}, own rank`, () => timed(page, { cookie })],
      [`${view}, near me`, () => timed(`${page}&near=me`, { cookie }, 6)],
      [`${view}, this week`, () => timed(`${page}&period=week`, { cookie })],
      [`${view}, search for one name`, () => timed(`${page}&search=99998`, {}, 1)],
      [`${view}, search for a common name`, () => timed(`${page}&search=play`, {}, 20)],
    ];
  };
  const asks = [
    ...onBoard('all'),
    ...onBoard('fair'),
    ['overall ranking', () => timed(`${url}/api/rankings`, { cookie })],
    ['profile', () => timed(`${url}/api/players/p2`, { cookie }, 0)],
    ['hall', () => timed(`${url}/api/activity`, { cookie }, 0)],
  ];
  for (const [name, ask] of asks) {
    const times = [];
    for (let read = 0; read < WARM_UP_READS; read++) await ask();
    for (let read = 0; read < READS; read++) times.push(await ask());
    console.log(
      `  ${name}: median ${whole(percentile(times, 0.5))} ms, p95 ${whole(percentile(times, 0.95))} ms`,
    );
  }
}

/** Of each game, the stored run that is nearest to a minute. */
async function minuteRuns() {
  const runs = [];
  for (const id of GAME_IDS) {
    const game = await loadGame(id);
    const lengths = (await shippedLevels(id)).map(({ course, replay }) => ({
      replay,
      ticks: runReplay(game, course, replay).ticks,
    }));
    const offMinute = ({ ticks }) => Math.abs(Math.log(ticks / MINUTE));
    runs.push(lengths.sort((a, b) => offMinute(a) - offMinute(b))[0]);
  }
  return runs;
}

async function writing(url, runs, load) {
  const done = { runs: 0, ticks: 0 };
  const submit = async (count) => {
    const { replay } = runs[count % runs.length];
    const body = JSON.stringify({ name: `W${count}`, replay });
    const response = await fetch(`${url}/api/scores`, { method: 'POST', body });
    if (response.status !== 201) throw new Error(await response.text());
    return (await response.json()).ticks;
  };
  await Promise.all(Array.from({ length: 4 * runs.length }, (_, count) => submit(count)));

  const began = performance.now();
  const busy = () => performance.now() - began < WRITING_MS;
  const write = async () => {
    while (busy()) {
      const count = done.runs++;
      await sleep(Math.max(0, began + (1000 * count) / load - performance.now()));
      const ticks = await submit(count);
      done.ticks += ticks;
    }
  };
  const times = [];
  const read = async () => {
    while (busy()) {
      times.push(await timed(url + board));
      await sleep(100);
    }
  };
  await Promise.all([read(), ...Array.from({ length: WRITERS }, write)]);
  const rate = done.runs / ((performance.now() - began) / 1000);
  console.log(
    `  ${whole(rate)} runs a second, of ${whole(done.ticks / done.runs / 60)} s on average; reads meanwhile: p95 ${whole(percentile(times, 0.95))} ms`,
  );
}

const runs = await minuteRuns();
console.log(`Submitting ${runs.map(({ replay }) => `${replay.game}/${replay.level}`).join(', ')}`);
for (const postgres of POSTGRES ? [undefined, await createDatabase()] : [undefined]) {
  console.log(
    `${postgres ? 'PostgreSQL' : 'Embedded'}, ${whole(RUNS)} runs by ${whole(PLAYERS)} players`,
  );
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-bench-'));
  const env = {
    STATECADE_DATA: folder,
    STATECADE_RATE_LIMIT: '1000000',
    DATABASE_URL: postgres?.url ?? '',
  };
  Object.assign(process.env, env);
  await withConnection(({ db }) => fill(db));
  const server = await serve([], { env });
  try {
    await reading(server.url);
    for (const load of LOADS) await writing(server.url, runs, load);
  } finally {
    await server.stop();
    await postgres?.drop();
    await rm(folder, { recursive: true });
  }
}

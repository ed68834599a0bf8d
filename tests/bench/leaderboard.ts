/** The built server over HTTP, on a full database of each kind. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { runReplay } from '@/lib/engine/replay';
import { GAME_IDS, loadGame } from '@/lib/games';
import { hashDevice } from '@/lib/server/device';
import { writeCursor } from '@/lib/server/paging';
import { withConnection } from '@/lib/server/storage/database';
import { keepLevel } from '@/lib/server/storage/levels';
import { migrate } from '@/lib/server/storage/migrations';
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

/** Every run is on one board. The asking device's player stands last, which is the dearest rank. */
async function fill(db) {
  const key = { game: 'pizza', level: level.id, level_hash: level.course.hash };
  await migrate(db);
  await keepLevel(db, key, level);
  const serial = sql`substr(cast(1000000000000 + n as text), 2)`;
  const ticks = sql`(600 + 4000 * (n / ${sql.lit(PLAYERS)}) + case when n = 0 then 3999 else n % 3997 end)`;
  await sql`
    with recursive count(n) as (select 0 union all select n + 1 from count where n < ${sql.lit(RUNS - 1)})
    insert into runs (id, key_hash, game, level, level_hash, rules, device, name, score, ticks, jumps, standing, created_at, replay)
    select '000000000000' || ${serial}, ${'k'.repeat(31)} || ${serial}, ${key.game}, ${key.level}, ${key.level_hash}, 1,
      case when n % ${sql.lit(PLAYERS)} = 0 then ${hashDevice(device)} else ${'d'.repeat(37)} || (n % ${sql.lit(PLAYERS)}) end,
      'Player', 0, ${ticks}, 0, ${ticks}, n, ${JSON.stringify(level.replay)}
    from count`.execute(db);
  await sql`
    insert into bests (game, level, level_hash, rules, device, name, standing, ticks, run_id)
    select game, level, level_hash, rules, device, name, standing, ticks, id from runs where created_at < ${sql.lit(PLAYERS)}`.execute(
    db,
  );
  // What autovacuum does for a database that filled over months.
  if (process.env.DATABASE_URL) await sql`vacuum analyze`.execute(db);
}

async function timed(url, headers = {}) {
  const began = performance.now();
  const response = await fetch(url, { headers });
  if ((await response.json()).entries?.length !== 50) throw new Error(`${url} gave no full page`);
  return performance.now() - began;
}

async function reading(url) {
  const deep = writeCursor({ standing: 4200, ticks: 4200, run_id: '0'.repeat(24) });
  const asks = {
    'top page': () => timed(url + board),
    'deep page': () => timed(`${url}${board}?cursor=${deep}`),
    'own rank': () => timed(url + board, { cookie: `statecade_device=${device}` }),
  };
  for (const [name, ask] of Object.entries(asks)) {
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

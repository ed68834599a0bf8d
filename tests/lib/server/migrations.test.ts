/** Databases as release 1.0.0 left them. */

import { Migrator, sql } from 'kysely';
import { expect, it } from 'vitest';
import { MASK } from '@/lib/api/boards';
import { readCourse } from '@/lib/engine/course';
import { withFirstReading } from '@/lib/engine/readings';
import { loadGame } from '@/lib/games';
import { hashDevice } from '@/lib/server/secrets';
import { withConnection, withDatabase } from '@/lib/server/storage/database';
import { migrate } from '@/lib/server/storage/migrations';
import { FIRST_RELEASE } from '@/lib/server/storage/migrations/first-release';
import { POSTGRES } from '@/tests/support/postgres';
import { board, enter, getBoard, getReplay, namesOn, replayOf } from './client';
import { Device, personalWin } from './device';
import { listLevels } from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

const COPY = 'c-0123456789ab';

async function migrateWith(db, migrations) {
  const provider = { getMigrations: async () => migrations };
  expect((await new Migrator({ db, provider }).migrateToLatest()).error).toBeUndefined();
}

/** Makes the first release's tables, and lets `fill` put rows in them. */
const asFirstRelease = (fill) =>
  withConnection(async ({ db }) => {
    await migrateWith(db, FIRST_RELEASE);
    await fill((table, ...rows) => db.insertInto(table).values(rows).execute());
  });

function runRow(key, number, name, ticks) {
  const figures = { score: 0, ticks, jumps: 0, standing: ticks, created_at: number };
  const id = String(number).padStart(24, '0');
  return { ...key, ...figures, id, key_hash: null, rules: 1, device: 'd', name, replay: '{}' };
}

function publicationRow(key, files) {
  const listing = JSON.stringify({
    id: key.level,
    name: 'A\u202Eb',
    about: '',
    hash: key.level_hash,
    files,
  });
  const author = { device: 'd', name: 'Ada', words: '' };
  return { ...key, ...author, status: 'listed', plays: 1, created_at: 1, listing, proof: '{}' };
}

it('puts each run on the board of the level that it was sent to', async () => {
  const shipped = { game: 'pizza', level: '01-stroll', level_hash: (await replayOf('')).levelHash };
  const copy = { ...shipped, level: COPY };
  await asFirstRelease(async (insert) => {
    await insert('levels', { ...shipped, text: '{}' }, { ...copy, text: '{}' });
    await insert('publications', publicationRow(copy, ['a.txt']));
    await insert('runs', runRow(shipped, 1, 'Ada', 90), runRow(shipped, 2, 'Ada', 80));
    await insert('runs', runRow(copy, 3, 'Ada', 50), runRow(copy, 4, 'Copycat', 60));
  });
  expect(await board()).toMatchObject({ total: 1, entries: [{ name: 'Ada', ticks: 80 }] });
  expect(namesOn(await (await getBoard(`pizza/${COPY}`)).json())).toEqual(['Ada', 'Copycat']);
  expect(await enter('Grace', 100)).toMatchObject({ rank: 2 });
});

it('flags and masks what is stored, and lets its device take the rest over', async () => {
  const replay = await personalWin(1);
  const key = { game: 'pizza', level: '01-stroll', level_hash: replay.levelHash };
  const cookie = 'a'.repeat(43);
  const row = (number, name, device) => ({
    ...runRow(key, number, name, 900 - number),
    device,
    replay: JSON.stringify(replay),
  });
  await asFirstRelease(async (insert) => {
    await insert('levels', { ...key, text: '{}' });
    await insert('runs', row(1, 'Ada', hashDevice(cookie)), row(2, 'sh1thead', 'd'));
  });
  const ada = new Device();
  ada.cookies.set('statecade_device', cookie);
  expect((await board()).entries).toMatchObject([
    { name: MASK, flag: 'copy' },
    { name: 'Ada', flag: null },
  ]);
  await ada.ask('POST', '/api/players', { name: 'Ada' });
  await ada.ask('POST', '/api/account/takeover');
  expect([await ada.rows(), (await ada.get('/api/players/Ada')).points]).toEqual([['Ada*'], 1]);
});

it('keeps the hash of a level that was cut wrongly, and shortens only its listing', async () => {
  const runner = await loadGame('runner');
  const rows = [...Array(14).fill('H'.padEnd(28)), '& $'.padEnd(28), '#'.repeat(28)].join('\n');
  const name = 'n'.repeat(200_000);
  const files = { [name]: [rows, rows, rows].join('\n\n') };
  const { hash } = readCourse(runner, withFirstReading(runner, files), 3);
  expect(hash).not.toBe(readCourse(runner, files, 3).hash);
  const key = { game: 'runner', level: COPY, level_hash: hash };
  await asFirstRelease(async (insert) => {
    await insert('levels', { ...key, text: JSON.stringify({ files, index: 3 }) });
    await insert('publications', publicationRow(key, [name]));
    await insert('runs', runRow(key, 1, 'Ada', 50));
  });
  const stored = await (await getReplay('1'.padStart(24, '0'))).json();
  expect(Object.keys(stored.files)).toEqual([name]);
  expect(readCourse(runner, stored.files, stored.index).hash).toBe(hash);
  expect((await (await listLevels()).json()).entries).toMatchObject([
    { name: 'A b', files: ['n'.repeat(255)] },
  ]);
});

it.each([false, true])(
  'shares a database with another Kysely program; upgraded: %s',
  async (isUpgrade) => {
    const theirs = { '2024-notes': { up: (db) => sql`create table notes (a text)`.execute(db) } };
    if (isUpgrade) await asFirstRelease(async () => {});
    else await withConnection(({ db }) => migrateWith(db, theirs));
    await enter('Ada', 0);
    await withConnection(({ db }) => migrateWith(db, theirs));
    await withConnection(({ db }) => migrate(db));
  },
);

it('leaves alone a database that a later release has migrated', async () => {
  await withDatabase((db) =>
    sql`insert into statecade_migration values ('999', '2030-01-01')`.execute(db),
  );
  await expect(withConnection(({ db }) => migrate(db))).rejects.toThrow('999');
});

it.runIf(POSTGRES)('holds no lock past a transaction, even a failed one', async () => {
  await withConnection(async ({ db }) => {
    const locks = async () =>
      (
        await sql`select 1 from pg_locks join pg_database on database = oid
          where locktype = 'advisory' and datname = current_database()`.execute(db)
      ).rows;
    await sql`create table runs (a text)`.execute(db);
    await expect(migrate(db)).rejects.toThrow('already exists');
    expect(await locks()).toEqual([]);
    await sql`drop table runs`.execute(db);
    await migrate(db);
    expect(await locks()).toEqual([]);
  });
});

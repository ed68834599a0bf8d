import { readFile, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Migrator, sql } from 'kysely';
import Libsql from 'libsql';
import { beforeEach, expect, it, vi } from 'vitest';
import { GET as health } from '@/app/api/health/route';
import { closeDatabase, withDatabase } from '@/lib/server/storage/database';
import { POSTGRES } from '@/tests/support/postgres';
import { board, enter, getBoard, getReplay, namesOn, post, winAfter } from './client';
import { useSandbox } from './sandbox';

const sandbox = useSandbox();

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));

it('keeps boards, players and replays across reopening', async () => {
  const { id, cookie } = await enter('Ada', 0);
  await closeDatabase();
  expect((await board('', cookie)).entries).toMatchObject([{ id, name: 'Ada', mine: true }]);
  expect((await getReplay(id)).status).toBe(200);
});

it('stores neither a cookie nor a key', async () => {
  const response = await post({ name: 'Ada', replay: await winAfter(0), key: 'a-random-key' });
  const device = /=([^;]+)/.exec(response.headers.get('Set-Cookie')!)![1]!;
  const rows = JSON.stringify(
    await withDatabase((db) => db.selectFrom('runs').selectAll().execute()),
  );
  expect(rows).toContain('Ada');
  expect(rows).not.toContain(device);
  expect(rows).not.toContain('a-random-key');
});

it.skipIf(POSTGRES)(
  'answers 503 while the file is unreadable, leaves it alone, and recovers',
  async () => {
    const noise = 'not a database '.repeat(100);
    const file = await sandbox.write('data/statecade.db', noise);
    const write = await post({ name: 'Ada', replay: await winAfter(0) });
    const responses = [write, await getBoard('pizza/01-stroll'), await health()];
    expect(responses.map(({ status }) => status)).toEqual([503, 503, 503]);
    expect(write.headers.has('Retry-After')).toBe(true);
    expect(await readFile(file, 'utf8')).toBe(noise);

    await rm(file);
    expect((await health()).status).toBe(200);
    await enter('Ada', 0);
  },
);

it('keeps no part of a run whose write fails, and takes it when sent again', async () => {
  const body = { name: 'Ada', replay: await winAfter(0), key: 'a-random-key' };
  await withDatabase((db) => sql`alter table bests rename to mislaid`.execute(db));
  expect((await post(body)).status).toBe(503);
  await withDatabase((db) => sql`alter table mislaid rename to bests`.execute(db));
  expect((await post(body)).status).toBe(201);
});

it.skipIf(POSTGRES)('does not go on writing to a file that has been deleted', async () => {
  await enter('Lost', 0);
  await rm(sandbox.at('data'), { recursive: true });
  await enter('Ada', 0);
  await closeDatabase();
  expect(namesOn(await board())).toEqual(['Ada']);
});

it.skipIf(POSTGRES)('answers 503 when the file cannot grow, and recovers', async () => {
  const limitPages = (most) =>
    withDatabase((db) => sql.raw(`pragma max_page_count = ${most}`).execute(db));
  await enter('Ada', 0);
  await limitPages(1);
  const replay = await winAfter(0);
  const body = {
    name: 'Grace',
    replay: { ...replay, inputs: 'up down '.repeat(2000) + replay.inputs },
  };
  expect((await post(body)).status).toBe(503);
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('disk is full'));
  expect(namesOn(await board())).toEqual(['Ada']);
  expect((await health()).status).toBe(503);
  await limitPages(100_000);
  expect((await health()).status).toBe(200);
  expect((await post(body)).status).toBe(201);
});

it.skipIf(POSTGRES)(
  "waits for another process's lock while it answers reads, and then writes",
  async () => {
    await enter('Ada', 0);
    const other = new Libsql(sandbox.at('data/statecade.db'));
    other.exec('begin immediate');
    const waiting = post({ name: 'Grace', replay: await winAfter(1) });
    for (let read = 0; read < 20; read++) {
      expect(namesOn(await board())).toEqual(['Ada']);
      await sleep(5);
    }
    other.exec('commit');
    expect((await waiting).status).toBe(201);
  },
);

it.skipIf(POSTGRES)('takes the very next write after one has given up on a lock', async () => {
  await enter('Ada', 0);
  const other = new Libsql(sandbox.at('data/statecade.db'));
  other.exec('begin immediate');
  let now = performance.now();
  const hurried = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  expect((await post({ name: 'Grace', replay: await winAfter(1) })).status).toBe(503);
  expect((await health()).status).toBe(503);
  await expect(withDatabase((db) => db.deleteFrom('probes').execute())).rejects.toThrow('reach');
  hurried.mockRestore();
  other.exec('commit');
  await enter('Grace', 1);
});

it('migrates again when its tables are gone, and after no other failure', async () => {
  await enter('Ada', 0);
  const migrating = vi.spyOn(Migrator.prototype, 'migrateToLatest');
  await expect(withDatabase((db) => sql`select nonsense(`.execute(db))).rejects.toThrow();
  await enter('Grace', 0);
  expect(migrating).not.toHaveBeenCalled();
  await expect(withDatabase((db) => sql`select * from gone`.execute(db))).rejects.toThrow();
  await enter('Linus', 0);
  expect(migrating).toHaveBeenCalledOnce();
});

/** @module-tag slow */

import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, it, vi } from 'vitest';
import { closeDatabase } from '@/lib/server/storage/database';
import { POSTGRES } from '@/tests/support/postgres';
import { board, enter, getReplay, namesOn, replayOf } from '../server/client';
import { namesListed, postLevel, publish } from '../server/publishing';
import { useSandbox } from '../server/sandbox';
import { invoke, invokeJson } from './invoke';

const sandbox = useSandbox();

const openFiles = () =>
  readdirSync('/proc/self/fd')
    .map((number) => `/proc/self/fd/${number}`)
    .filter((link) => lstatSync(link, { throwIfNoEntry: false }))
    .map((link) => readlinkSync(link));

it('lists recent runs and levels with their ids', async () => {
  const level = await publish('Grace', 'Lane', 9);
  const { id } = await enter('Ada', 0);
  expect((await invokeJson('admin', 'list', '--limit', '1')).answer).toMatchObject({
    runs: [{ id, name: 'Ada', game: 'pizza', level: '01-stroll' }],
    levels: [{ id: level.id, name: 'Lane', author: 'Grace' }],
  });
  expect((await invoke('admin', 'list')).stdout).toMatch(new RegExp(`${id}.*Ada[^]*${level.id}`));
  const elsewhere = await invokeJson('admin', 'list', '--data', sandbox.at('other'));
  expect(elsewhere.answer.runs).toHaveLength(process.env.DATABASE_URL ? 2 : 0);
});

it('keeps ranks and the total true through ties, improvements, removals and a restore', async () => {
  const ada = await enter('Ada', 20);
  const grace = await enter('Grace', 20);
  const { cookie } = await enter('Last', 30);
  const standing = async () => {
    const { total, own, entries } = await board('', cookie);
    expect(total).toBe(entries.length);
    return [own[0].rank, total];
  };
  await enter('Ada', 10, ada.cookie);
  expect(await standing()).toEqual([3, 3]);
  await enter('Last', 20, cookie);
  expect(await standing()).toEqual([3, 3]);
  await invoke('admin', 'backup', sandbox.at('three.db'));
  await invoke('admin', 'remove', grace.id);
  expect(await standing()).toEqual([2, 2]);
  await enter('Last', 0, cookie);
  expect(await standing()).toEqual([1, 2]);
  await invoke('admin', 'restore', sandbox.at('three.db'));
  expect(await standing()).toEqual([3, 3]);
});

describe('removing', () => {
  it("a run gives its place to the player's next best", async () => {
    const { cookie } = await enter('Ada', 30);
    const next = await enter('Ada', 20, cookie);
    const best = await enter('Ada', 0, cookie);
    const grace = await enter('Grace', 10);
    expect((await invoke('admin', 'remove', best.id)).status).toBe(0);
    expect((await board()).entries.map(({ id }) => id)).toEqual([grace.id, next.id]);
    expect((await getReplay(best.id)).status).toBe(404);
  });

  it('a player takes their runs and levels, and not those of a namesake', async () => {
    const { cookie } = await publish('Ada', 'Lane', 9);
    const { id } = await enter('Ada', 0, cookie);
    await enter('Grace', 1, cookie);
    await enter('Ada', 2);
    const { answer } = await invokeJson('admin', 'remove', id, '--player');
    expect(answer).toEqual({ runs: 2, levels: 1 });
    expect([namesOn(await board()), await namesListed()]).toEqual([['Grace', 'Ada'], []]);
  });

  it("a board's rows leaves other boards alone", async () => {
    await publish('Grace', 'Lane', 9);
    await enter('Ada', 0);
    await invoke('admin', 'remove', 'pizza/01-stroll');
    expect((await board()).total).toBe(0);
    expect((await invokeJson('admin', 'list')).answer.runs).toMatchObject([{ name: 'Grace' }]);
  });

  it("a copy's rows leaves the original's board alone, which never showed them", async () => {
    await enter('Ada', 0);
    const copy = await publish('Copycat', 'Retitled', 6);
    expect(copy.hash).toBe((await replayOf('')).levelHash);
    expect(namesOn(await board())).toEqual(['Ada']);
    expect((await invokeJson('admin', 'remove', `pizza/${copy.id}`)).answer.runs).toBe(1);
    expect(namesOn(await board())).toEqual(['Ada']);
  });

  it('a level is final', async () => {
    const { id, cookie, replay } = await publish('Ada', 'Lane', 9);
    await invoke('admin', 'remove', id);
    expect((await postLevel({ name: 'Ada', replay }, { cookie })).status).toBe(403);
    expect(await namesListed()).toEqual([]);
  });

  it.each(['abc', 'c-abc', 'pizza/99-none'])(
    'what does not exist, %s, is an error',
    async (target) => {
      const { status, stderr } = await invoke('admin', 'remove', target);
      expect([status, stderr]).toEqual([1, expect.stringContaining(target)]);
    },
  );
});

it('exports names as text that a spreadsheet will not run', async () => {
  for (const name of ['=1+1', '@SUM(A1)', '-2', '+3', 'a,"b"', 'x;=1', 'Zoë']) await enter(name, 0);
  const { stdout } = await invoke('admin', 'export');
  const [header, ...rows] = stdout.trimEnd().split('\n');
  expect(header).toBe(
    'id,createdAt,game,level,levelHash,rules,name,score,ticks,jumps,player,device,flag',
  );
  expect(rows.map((row) => row.split(',').slice(6, -6).join())).toEqual([
    "'=1+1",
    "'@SUM(A1)",
    "'-2",
    "'+3",
    '"a,""b"""',
    '"x;=1"',
    'Zoë',
  ]);
  await invoke('admin', 'export', '--out', sandbox.at('runs.csv'));
  expect(await readFile(sandbox.at('runs.csv'), 'utf8')).toBe(`\uFEFF${stdout}`);
});

describe('a backup', () => {
  it('restores every row, and keeps what it replaces', async () => {
    const { cookie } = await publish('Ada', 'Lane', 9);
    for (let wait = 0; wait < 120; wait++) await enter(`P${wait}`, wait, cookie);
    const before = await board('limit=100', cookie);
    await invoke('admin', 'backup', sandbox.at('backup.db'));
    await enter('Later', 0);

    const { answer } = await invokeJson('admin', 'restore', sandbox.at('backup.db'));
    expect([await board('limit=100', cookie), await namesListed()]).toEqual([before, ['Lane']]);
    await invoke('admin', 'restore', answer.replaced);
    expect(namesOn(await board())).toContain('Later');
  });

  it('of either database restores to a new embedded one', async () => {
    const { id } = await enter('Ada', 0);
    const replay = await (await getReplay(id)).json();
    await invoke('admin', 'backup', sandbox.at('backup.db'));
    await closeDatabase();
    vi.stubEnv('DATABASE_URL', '');
    await invoke('admin', 'restore', sandbox.at('backup.db'), '--data', sandbox.at('new'));
    expect(await (await getReplay(id)).json()).toEqual(replay);
  });

  it.skipIf(POSTGRES).each([
    ['is no database', () => 'words '.repeat(500)],
    ['has lost pages', (whole) => whole.fill(0, whole.length / 2)],
  ])('is restored over a file that %s, which is set aside', async (_, spoil) => {
    await enter('Ada', 0);
    await invoke('admin', 'backup', sandbox.at('backup.db'));
    const spoilt = Buffer.from(spoil(await readFile(sandbox.at('backup.db'))));
    await sandbox.write('broken/statecade.db', spoilt);
    const args = ['restore', sandbox.at('backup.db'), '--data', sandbox.at('broken')];
    const { answer } = await invokeJson('admin', ...args);
    expect((await readFile(answer.damaged)).subarray(100)).toEqual(spoilt.subarray(100));
    await closeDatabase();
    expect(namesOn(await board())).toEqual(['Ada']);
  });

  // Windows refuses to rename or delete an open file. Linux shows what is open.
  it.runIf(process.platform === 'linux')('is closed before it is renamed or deleted', async () => {
    await enter('Ada', 0);
    await invoke('admin', 'backup', sandbox.at('backup.db'));
    const afterBackup = openFiles();
    await invoke('admin', 'restore', sandbox.at('backup.db'));
    const open = [...afterBackup, ...openFiles()];
    expect(open.filter((file) => /backup\.db|before-restore/.test(file))).toEqual([]);
    if (!POSTGRES) expect(open).toContain(sandbox.at('data/statecade.db'));
  });

  it('never overwrites a file', async () => {
    const file = await sandbox.write('notes.txt', 'precious');
    expect((await invoke('admin', 'backup', file)).status).toBe(1);
    expect(await readFile(file, 'utf8')).toBe('precious');
  });

  it.each([
    ['empty', () => ''],
    ['not a database', () => 'words '.repeat(500)],
    ['cut short', (whole) => whole.subarray(0, whole.length / 2)],
  ])('that is %s changes nothing', async (_, spoil) => {
    await invoke('admin', 'backup', sandbox.at('backup.db'));
    const file = await sandbox.write('bad.db', spoil(await readFile(sandbox.at('backup.db'))));
    await enter('Ada', 0);
    const { status, stderr } = await invoke('admin', 'restore', file);
    expect([status, stderr]).toEqual([1, expect.stringContaining('is not a backup')]);
    expect(namesOn(await board())).toEqual(['Ada']);
  });
});

it.each([[[]], [['nonsense']], [['remove']]])('admin %j is wrong usage', async (args) => {
  expect((await invoke('admin', ...args)).status).toBe(2);
});

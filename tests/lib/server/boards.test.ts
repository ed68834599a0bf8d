import { describe, expect, it, vi } from 'vitest';
import type { BoardEntry } from '@/lib/api/boards';
import { board, enter, getBoard, getRecords, getReplay, namesOn, post, winAfter } from './client';
import { LEVELS, tinyMap, useSandbox } from './sandbox';

const sandbox = useSandbox();

describe('a board', () => {
  it("ranks the asking device's players wherever they are, on every page", async () => {
    const { cookie } = await enter('Ada', 7);
    await enter('Grace', 1, cookie);
    for (const wait of [0, 2, 3, 4, 5, 8]) await enter(`P${wait}`, wait);
    const first = await board('limit=3', cookie);
    const second = await board(`limit=3&cursor=${first.next}`, cookie);
    expect(second.entries.map(({ rank }) => rank)).toEqual([4, 5, 6]);
    for (const page of [first, second]) {
      expect(page).toMatchObject({
        total: 8,
        own: [
          { name: 'Grace', rank: 2 },
          { name: 'Ada', rank: 7 },
        ],
      });
    }
    expect((await board()).own).toEqual([]);
  });

  it('starts empty', async () => {
    expect(await board('limit=&cursor=&rules=&hash=')).toEqual({
      entries: [],
      own: [],
      total: 0,
      next: null,
    });
  });

  it('gives a tie to the earlier run, even within a millisecond', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const names = ['Zoe', 'Ada', 'Mae', 'Bob', 'Kit'];
    for (const name of names) await enter(name, 5);
    await enter('Fast', 0);
    expect(namesOn(await board())).toEqual(['Fast', ...names]);
  });

  it("shows only a player's best, and keeps the replays of the rest", async () => {
    await enter('Rival', 10);
    const { cookie, rank } = await enter('Ada', 20);
    const best = await enter('Ada', 5, cookie);
    const equal = await enter('Ada', 5, cookie);
    const worse = await enter('Ada', 30, cookie);
    expect([rank, best.rank, equal.rank, worse.rank]).toEqual([2, 1, 1, 1]);
    expect(await board()).toMatchObject({
      total: 2,
      entries: [{ id: best.id }, { name: 'Rival' }],
    });
    expect((await getReplay(worse.id)).status).toBe(200);
  });

  it("has a row for each name on a device and each device with a name, and marks the asker's", async () => {
    const { cookie } = await enter('Ada', 0);
    await enter('Grace', 1, cookie);
    await enter('Ada', 2);
    const { entries } = await board('', `theme=dark; ${cookie}`);
    expect(entries.map(({ name, mine }) => `${name} ${mine}`)).toEqual([
      'Ada true',
      'Grace true',
      'Ada false',
    ]);
  });

  it('pages through ties without a gap or a repeat', async () => {
    for (const [index, wait] of [3, 1, 1, 1, 2, 0].entries()) await enter(`P${index}`, wait);
    const paged: BoardEntry[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page = await board(`limit=2&cursor=${cursor}`);
      expect(page.entries).toHaveLength(2);
      paged.push(...page.entries);
      cursor = page.next;
    }
    expect(paged).toEqual((await board()).entries);
    expect(paged.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it("keeps a cursor's place when the row that it came from moves up", async () => {
    const { cookie } = await enter('Ada', 5);
    await enter('Grace', 6);
    const { next } = await board('limit=1');
    await enter('Ada', 0, cookie);
    expect((await board(`cursor=${next}`)).entries).toMatchObject([{ name: 'Grace', rank: 2 }]);
  });

  it.each([
    ['pizza/01-stroll?limit=0', 400],
    ['pizza/01-stroll?limit=ten', 400],
    ['pizza/01-stroll?cursor=nonsense', 400],
    ['pizza/99-nowhere', 404],
    ['chess/01-stroll', 404],
    ['pizza/01-stroll?rules=999', 409],
    ['pizza/01-stroll?hash=abc', 409],
  ])('answers %s with %i', async (address, status) => {
    expect((await getBoard(address)).status).toBe(status);
  });
});

it('gives a redesigned level a new board, and keeps the old one open', async () => {
  const old = await winAfter(1);
  const { id } = await enter('Ada', 0);
  await sandbox.ship({ ...LEVELS, '01-stroll.txt': tinyMap('Stroll', '         N') });
  expect((await post({ name: 'Late', replay: old })).status).toBe(201);
  expect((await board()).total).toBe(0);
  expect(namesOn(await board(`hash=${old.levelHash}&rules=${old.rules}`))).toEqual(['Ada', 'Late']);
  expect((await (await getReplay(id)).json()).files).toEqual({
    '01-stroll.txt': LEVELS['01-stroll.txt'],
  });
});

it("lists the top row of each of a game's boards that has one", async () => {
  await enter('Slow', 9);
  const { cookie } = await enter('Ada', 0);
  await post({ name: 'Grace', replay: await winAfter(0, 'campaign') });
  expect(await (await getRecords('pizza', cookie)).json()).toEqual({
    '01-stroll': expect.objectContaining({ name: 'Ada', rank: 1, mine: true }),
    campaign: expect.objectContaining({ name: 'Grace', rank: 1, mine: false }),
  });
  expect((await getRecords('chess')).status).toBe(404);
});

it.each(['0'.repeat(24), 'nonsense'])('has no replay %s', async (id) => {
  expect((await getReplay(id)).status).toBe(404);
});

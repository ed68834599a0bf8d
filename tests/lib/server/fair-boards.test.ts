import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { changeBoards } from '@/lib/server/storage/locks';
import { authorsOf, rerank } from '@/lib/server/storage/rerank';
import { allRuns } from '@/lib/server/storage/runs';
import { winAfter } from './client';
import { BOARD, Device, personalWin, player, secondDevice } from './device';
import { useSandbox } from './sandbox';

useSandbox();

const visitor = new Device();
const at = (time) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

describe('the fair view', () => {
  it('leaves a copy out of boards, records, points and activity, and says so', async () => {
    const [ada, bob] = [await player('Ada'), await player('Bob')];
    const original = await ada.play('Ada', await personalWin(1, 30));
    const copy = await bob.play('Bob', await personalWin(1));
    expect([original, copy]).toMatchObject([
      { flag: null, rank: 1, fairRank: 1 },
      { flag: 'copy', rank: 1, fairRank: null },
    ]);
    expect((await visitor.get(BOARD)).entries).toMatchObject([{ flag: 'copy' }, { flag: null }]);
    expect(await visitor.get(`${BOARD}?view=fair`)).toMatchObject({
      entries: [{ player: 'Ada', rank: 1 }],
      total: 1,
      leftOut: 1,
    });
    expect((await visitor.get('/api/scores/pizza?view=fair'))['01-stroll'].name).toBe('Ada');
    expect((await visitor.get('/api/rankings')).entries).toMatchObject([{ player: 'Ada' }]);
    expect(await ada.get('/api/activity')).toMatchObject({
      holders: [{ name: 'Ada', records: 1 }],
      recent: [{ name: 'Ada' }],
      beatenBy: [],
    });
    expect((await bob.get('/api/account/bests')).runs).toEqual([]);
    await visitor.get(`/api/replays/${copy.id}`);
  });

  it('ranks the honest run of a player whose best is a copy', async () => {
    const bob = new Device();
    await new Device().play('Ada', await personalWin(1));
    await bob.play('Bob', await personalWin(1));
    const honest = await bob.play('Bob', await personalWin(2, 600));
    expect(honest).toMatchObject({ flag: null, fairRank: 2 });
    expect(await bob.get(`${BOARD}?view=fair`)).toMatchObject({
      own: [{ id: honest.id }],
      leftOut: 1,
    });
  });

  it('takes a player’s own run again, from another device or under another name', async () => {
    const ada = await player('Ada');
    const run = await personalWin(1);
    await ada.play('Ada', run);
    await new Device().play('Bob', run);
    const repeats = [
      await (await secondDevice(ada)).play('Ada', run),
      await ada.play('Sister', run),
    ];
    expect(repeats).toMatchObject([{ flag: null }, { flag: null }]);
  });

  it('holds a device’s best five guests, besides its claimed players', async () => {
    const device = await player('Maya');
    await device.play('Maya', 99);
    for (const wait of [7, 3, 8, 1, 5, 6, 2]) await device.play(`G${wait}`, wait);
    expect(await visitor.rows()).toEqual(['G1', 'G2', 'G3', 'G5', 'G6', 'Maya*']);
    expect(await device.play('G9', 9)).toMatchObject({ rank: 8, fairRank: null });
    await device.play('G8', 4);
    expect(await visitor.rows()).toEqual(['G1', 'G2', 'G3', 'G8', 'G5', 'Maya*']);
    expect(await visitor.get(`${BOARD}?view=fair`)).toMatchObject({ total: 6, leftOut: 3 });
  });

  it('holds only claimed players while the host says so', async () => {
    await (await player('Maya')).play('Maya', 9);
    vi.stubEnv('STATECADE_CLAIMED_ONLY', 'on');
    vi.stubEnv('STATECADE_SITE_NAME', 'Class 7B');
    expect(await new Device().play('Guest', 0)).toMatchObject({ rank: 1, fairRank: null });
    expect(await visitor.get('/api/site')).toEqual({ name: 'Class 7B', claimedOnly: true });
    expect([await visitor.rows(), await visitor.rows('')]).toEqual([['Maya*'], ['Guest', 'Maya*']]);
    expect(await visitor.get('/api/activity')).toMatchObject({
      holders: [{ name: 'Maya' }],
      recent: [{ name: 'Maya' }],
    });
    vi.stubEnv('STATECADE_CLAIMED_ONLY', 'off');
    expect(await visitor.rows()).toEqual(['Guest', 'Maya*']);
  });

  it('is the same whether it was kept run by run or worked out afresh', async () => {
    const devices = [new Device(), await player('N0')];
    await new Device().play('Source', await personalWin(1));
    const turn = fc.tuple(fc.nat(1), fc.nat(7), fc.integer({ min: 0, max: 1500 }), fc.nat(3));
    for (const [place, [device, name, wait, kind]] of fc
      .sample(turn, { seed: 21, numRuns: 60 })
      .entries()) {
      at(place < 30 ? '2031-03-02' : '2031-03-03');
      await devices[device].play(
        `N${name}`,
        kind === 0 ? await personalWin(1, wait >> 4) : wait + 600,
      );
    }
    const queries = ['view=all', 'view=fair', 'view=all&period=week', 'view=fair&period=week'];
    const read = () => Promise.all(queries.map((query) => devices[1].get(`${BOARD}?${query}`)));
    const kept = await read();
    await changeBoards(async (db) => rerank(db, await authorsOf(allRuns(db))));
    expect(await read()).toEqual(kept);
    for (const [all, fair] of [kept.slice(0, 2), kept.slice(2)]) {
      const missing = all.entries.filter(({ id }) =>
        fair.entries.every((entry) => entry.id !== id),
      );
      expect(missing.length).toBeGreaterThan(3);
      expect(fair.leftOut).toBe(missing.length);
    }
  });
});

describe('a board', () => {
  it('finds part of a name, with true ranks, in any case or accent', async () => {
    for (const [wait, name] of ['Ada', 'Zoë', '100%', 'Little ZOE'].entries())
      await new Device().play(name, wait);
    const found = async (text) =>
      (await visitor.get(`${BOARD}?search=${encodeURIComponent(text)}`)).entries.map(
        ({ rank }) => rank,
      );
    expect([await found('zoe'), await found('%'), await found('_')]).toEqual([[2, 4], [3], []]);
    expect(await visitor.status('GET', `${BOARD}?search=${'x'.repeat(21)}`)).toBe(413);
  });

  it('begins five rows above the asker, or at the top', async () => {
    const devices = Array.from({ length: 9 }, () => new Device());
    for (const [wait, device] of devices.entries()) await device.play(`P${wait + 1}`, wait);
    const ranks = async (device, limit) =>
      (await device.get(`${BOARD}?near=me&limit=${limit}`)).entries.map(({ rank }) => rank);
    expect(await ranks(devices[7], 7)).toEqual([3, 4, 5, 6, 7, 8, 9]);
    expect([
      await ranks(devices[7], 1),
      await ranks(devices[1], 3),
      await ranks(visitor, 1),
    ]).toEqual([[8], [1, 2, 3], [1]]);
  });

  it('ranks this week’s runs from Monday, in UTC', async () => {
    const ada = new Device();
    at('2031-03-02T23:59:59Z');
    await ada.play('Ada', 0);
    await new Device().play('Sunday', 1);
    expect(await visitor.rows('period=week')).toEqual(['Ada', 'Sunday']);
    at('2031-03-03T00:00:00Z');
    await ada.play('Ada', 20);
    await new Device().play('Monday', 10);
    expect(await visitor.rows('period=week')).toEqual(['Monday', 'Ada']);
    expect(await visitor.rows()).toEqual(['Ada', 'Sunday', 'Monday']);
  });

  it.each(['view=best', 'period=day', 'near=you'])('refuses %s', async (query) => {
    expect(await visitor.status('GET', `${BOARD}?${query}`)).toBe(400);
  });
});

it('gives points for each level’s best medal, and equal points an equal rank', async () => {
  const [ada, bob, cy] = [await player('Ada'), await player('Bob'), await player('Cy')];
  for (const wait of [700, 0, 400]) await ada.play('Ada', wait);
  await ada.play('Ada', await winAfter(400, '02-hike'));
  await ada.publish('Ada', 'Lane');
  await bob.play('Bob', 1);
  await cy.play('Cy', 2);
  await new Device().play('Guest', 3);
  const { entries, next } = await cy.get('/api/rankings?game=pizza&limit=2');
  expect(entries).toMatchObject([
    { rank: 1, player: 'Ada', points: 5 },
    { rank: 2, player: 'Bob', points: 3 },
  ]);
  const own = { rank: 2, player: 'Cy', points: 3, mine: true };
  expect(await cy.get(`/api/rankings?cursor=${next}`)).toEqual({
    entries: [own],
    own,
    total: 3,
    next: null,
  });
  expect((await cy.get('/api/rankings?game=invaders')).total).toBe(0);
  expect(await cy.get('/api/players/ada')).toMatchObject({
    name: 'Ada',
    rank: 1,
    medals: { author: 0, gold: 1, silver: 1, bronze: 0 },
    games: { pizza: { points: 5 }, invaders: { points: 0, rank: null } },
    records: [{ levelName: 'Stroll' }, { levelName: 'Hike' }],
    levels: [{ name: 'Lane' }],
    recent: { length: 5 },
  });
});

it('tells a player whose run beat theirs, and not of one that was ahead before', async () => {
  await new Device().play('Earlier', 5);
  const ada = await player('Ada');
  await ada.play('Ada', 10);
  await new Device().play('Slower', 11);
  await ada.play('Sister', 9);
  expect((await ada.get('/api/activity')).beatenBy).toEqual([]);
  await new Device().play('Rival', 0);
  const { beatenBy } = await (await secondDevice(ada)).get('/api/activity');
  expect(beatenBy).toMatchObject([{ name: 'Rival', levelName: 'Stroll' }]);
  expect((await ada.get(`/api/activity?since=${beatenBy[0].createdAt}`)).beatenBy).toEqual([]);
  expect(await ada.status('GET', '/api/activity?since=soon')).toBe(400);
});

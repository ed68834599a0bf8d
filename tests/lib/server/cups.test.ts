import { beforeEach, describe, expect, it, vi } from 'vitest';
import { MASK } from '@/lib/api/boards';
import { pointsForPlace } from '@/lib/api/cups';
import { catchUp } from '@/lib/server/cups/generation';
import { tally } from '@/lib/server/cups/tally';
import { invoke } from '../cli/invoke';
import { winAfter } from './client';
import { BOARD, Device, moderator, personalWin, player } from './device';
import { proofOf } from './publishing';
import { setClock, useQuickLevels, winOf } from './quick-levels';
import { tinyMap, useSandbox } from './sandbox';

const sandbox = useSandbox();
const generate = useQuickLevels();
const visitor = new Device();

const [BEFORE, OPENS, DURING, CLOSES] = [1, 3, 5, 8].map((day) => `2031-03-0${day}T09:00:00Z`);
const USUAL = {
  name: 'Class cup',
  levels: ['pizza/01-stroll', 'pizza/02-hike'],
  opensAt: OPENS,
  closesAt: CLOSES,
};

beforeEach(() => void setClock(BEFORE));

/** Makes a cup that some players have joined. */
async function cupWith(names, changes = {}) {
  const organiser = await player('Teacher');
  const { id, joinCode } = await organiser.ask('POST', '/api/cups', { ...USUAL, ...changes });
  const address = `/api/cups/${id}`;
  const members = [];
  for (const name of names) {
    members.push(await player(name));
    await members.at(-1).ask('POST', `${address}/members`, { joinCode });
  }
  const enter = (device, run) => device.play(device.claimed.name, run, { cup: id });
  const table = async () =>
    (await organiser.get(address)).standings.map(
      ({ rank, player, points }) => `${rank} ${player} ${points}`,
    );
  return { id, joinCode, address, organiser, members, enter, table };
}

describe('points', () => {
  it('fall with each place, and any finish earns some', () => {
    expect([1, 2, 3, 10, 11, 12, 45, 3000].map(pointsForPlace)).toEqual([
      100, 85, 75, 45, 44, 43, 10, 10,
    ]);
  });

  it('tie by levels finished, then by the total of places, and then share a rank', () => {
    const board = (places) =>
      Object.entries(places).map(([player, place]) => ({ player, finish: { run: player, place } }));
    const tallies = tally([
      board({ one: 2, low: 3, same: 3, two: 99 }),
      board({ two: 3, low: 50, same: 50 }),
    ]);
    expect(tallies.map(({ rank, points, places }) => [rank, places[0].run, points])).toEqual([
      [1, 'low', 85],
      [1, 'same', 85],
      [3, 'two', 85],
      [4, 'one', 85],
    ]);
  });
});

it('counts only its members’ runs, of its levels, within its dates', async () => {
  const { id, members, enter, table } = await cupWith(['Ada', 'Bob', 'Cy']);
  const [ada, bob, cy] = members;
  const refusal = async (device, name, replay) =>
    (await device.send('POST', '/api/scores', { name, replay: await replay, cup: id })).status;
  expect(await refusal(ada, 'Ada', winAfter(1))).toBe(403);
  setClock(OPENS);
  const refused = [
    [await player('Out'), 'Out', winAfter(0)],
    [ada, 'Guest', winAfter(0)],
    [ada, 'Ada', winAfter(0, 'campaign')],
  ];
  for (const each of refused) expect(await refusal(...each)).toBe(403);

  await ada.play('Ada', 0);
  await enter(ada, 20);
  await enter(bob, 10);
  expect((await enter(cy, 10)).cup).toEqual({ id, status: 'counted', place: 1 });
  expect(await table()).toEqual(['1 Bob 100', '1 Cy 100', '3 Ada 75']);
  await enter(ada, await winAfter(5, '02-hike'));
  expect(await table()).toEqual(['1 Ada 175', '2 Bob 100', '2 Cy 100']);
  expect(await ada.rows(`cup=${id}`)).toEqual(['Bob*', 'Cy*', 'Ada*']);

  setClock(CLOSES);
  expect(await refusal(bob, 'Bob', winAfter(1, '02-hike'))).toBe(403);
  expect(await table()).toEqual(['1 Ada 175', '2 Bob 100', '2 Cy 100']);
  expect((await visitor.get('/api/players/Cy')).trophies).toMatchObject([
    { rank: 2, cup: { id, name: 'Class cup' } },
  ]);
});

it('does not count a copy, or a run from before it opened, even with a delay in front', async () => {
  const { members, enter, table } = await cupWith(['Ada', 'Bob']);
  const [ada, bob] = members;
  for (const run of [await personalWin(1), 7, 0]) await ada.play('Ada', run);
  setClock(DURING);
  const status = async (device, run) => (await enter(device, await run)).cup.status;
  expect([
    await status(ada, personalWin(1, 3)),
    await status(ada, 7),
    await status(bob, personalWin(1)),
  ]).toEqual(['earlier', 'earlier', 'flagged']);
  expect(await table()).toEqual([]);
  // Holding one key from the start is the same run for everyone.
  expect([
    await status(ada, personalWin(2)),
    await status(ada, personalWin(2)),
    await status(ada, 0),
  ]).toEqual(['counted', 'counted', 'counted']);
});

it('seals its replays until it closes, from all but their player, its organiser and moderators', async () => {
  const { organiser, members, enter } = await cupWith(['Ada', 'Bob']);
  const watchers = [members[0], organiser, await moderator('Mod'), members[1], visitor];
  setClock(DURING);
  const { id } = await enter(members[0], 5);
  const statuses = () =>
    Promise.all(watchers.map((device) => device.status('GET', `/api/replays/${id}`)));
  expect(await statuses()).toEqual([200, 200, 200, 403, 403]);
  setClock(CLOSES);
  expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
});

it('keeps a private cup from all who have not got its code', async () => {
  const { id, joinCode, address, members, enter } = await cupWith(['Ada'], { private: true });
  const stranger = await player('Out');
  for (const path of [
    address,
    `${address}/csv`,
    `${address}?code=X`,
    `${BOARD}?cup=${id}`,
    '/api/cups?code=X',
  ]) {
    expect([path, await stranger.status('GET', path)]).toEqual([path, 404]);
  }
  expect(await stranger.status('POST', `${address}/members`, { joinCode: 'X' })).toBe(404);
  expect(await stranger.get('/api/cups')).toEqual({ own: [], public: [] });
  const typed = encodeURIComponent(joinCode.toLowerCase().replace(/.{4}/, '$& '));
  expect([
    (await visitor.get(`/api/cups?code=${typed}`)).id,
    (await visitor.get(`${address}?code=${typed}`)).id,
  ]).toEqual([id, id]);

  setClock(DURING);
  await enter(members[0], 5);
  setClock(CLOSES);
  const cupsSeenBy = async (device) =>
    (await device.get('/api/players/Ada')).trophies.map(({ cup }) => [cup.id, cup.name]);
  expect([await cupsSeenBy(stranger), await cupsSeenBy(members[0])]).toEqual([
    [[null, 'A private cup']],
    [[id, 'Class cup']],
  ]);
});

it('hides a fresh level until it opens, and takes its runs from members alone', async () => {
  const { id, address, organiser, members, table } = await cupWith(['Ada'], {
    levels: ['pizza/fresh-6'],
  });
  await catchUp();
  expect((await organiser.get(address)).levels).toEqual([
    { game: 'pizza', id: null, name: null, marks: null, own: null },
  ]);
  setClock(OPENS);
  const [level] = (await organiser.get(address)).levels;
  expect(level.name).toMatch(/at 6$/);
  const replay = await winOf(visitor, level.id, 0);
  for (const route of ['scores', 'levels'])
    expect(await visitor.status('POST', `/api/${route}`, { name: 'Out', replay })).toBe(403);
  expect((await members[0].play('Ada', replay)).cup.id).toBe(id);
  expect([await table(), (await visitor.get('/api/activity')).recent]).toEqual([['1 Ada 100'], []]);
  setClock(BEFORE);
  expect(await organiser.status('GET', `/api/shelf/pizza/${level.id}`)).toBe(404);
});

it('limits the fresh levels that one organiser has waiting', async () => {
  let finish;
  const held = new Promise((resolve) => (finish = resolve));
  const quick = generate.getMockImplementation();
  generate.mockImplementation((order) => held.then(() => quick(order)));
  const [greedy, other] = [await player('Greedy'), await player('Other')];
  const ask = (device) =>
    device.status('POST', '/api/cups', { ...USUAL, levels: Array(10).fill('pizza/fresh') });
  expect([await ask(greedy), await ask(greedy), await ask(greedy), await ask(other)]).toEqual([
    201, 201, 413, 201,
  ]);
  finish();
});

it('plays a published level and the host’s, and outlives a withdrawal', async () => {
  await sandbox.write('own/lane.txt', tinyMap('Host lane', '        N'));
  vi.stubEnv('STATECADE_LEVELS', sandbox.at('own'));
  const maker = new Device();
  const published = await maker.publish('Maker', 'Lane');
  const [hosts] = (await visitor.get('/api/shelf/pizza')).levels;
  const { address, members, enter, table } = await cupWith(['Ada'], {
    levels: [`pizza/${published.id}`, `pizza/${hosts.id}`],
  });
  setClock(DURING);
  await enter(members[0], { ...(await proofOf('Lane', 9)), level: published.id });
  await maker.ask('DELETE', `/api/levels/${published.id}`);
  expect((await visitor.get(address)).levels.map(({ name }) => name)).toEqual([
    'A withdrawn level',
    'Host lane',
  ]);
  expect(await table()).toEqual(['1 Ada 100']);
});

it('takes a class of 30 behind one address, all at once, under the usual limits', async () => {
  vi.stubEnv('STATECADE_RATE_LIMIT', '60');
  const { joinCode, address, enter, table } = await cupWith([]);
  setClock(DURING);
  await Promise.all(
    Array.from({ length: 30 }, async (_, seat) => {
      const pupil = new Device();
      await pupil.get(`/api/cups?code=${joinCode}`);
      await player(`Pupil ${seat}`, pupil);
      await pupil.ask('POST', `${address}/members`, { joinCode });
      for (const tries of [2, 1, 0]) await enter(pupil, seat + tries);
    }),
  );
  expect(await table()).toEqual(
    Array.from(
      { length: 30 },
      (_, seat) => `${seat + 1} Pupil ${seat} ${pointsForPlace(seat + 1)}`,
    ),
  );
});

describe('its organiser', () => {
  it('removes a run, and a member who then cannot come back, even after the close', async () => {
    const { address, joinCode, organiser, members, enter, table } = await cupWith([
      'Ada',
      'Bob',
      'Cy',
    ]);
    const [ada, bob, cy] = members;
    setClock(DURING);
    await enter(ada, 30);
    const best = await enter(ada, 1);
    await enter(bob, 10);
    await enter(cy, 20);
    await organiser.ask('DELETE', `${address}/runs/${best.id}`);
    expect(await table()).toEqual(['1 Bob 100', '2 Cy 85', '3 Ada 75']);
    await organiser.ask('DELETE', `${address}/members/Bob`);
    expect(await bob.status('POST', `${address}/members`, { joinCode })).toBe(403);
    await expect(enter(bob, 2)).rejects.toThrow('Only a member');
    expect(await visitor.rows()).toEqual(['Ada*', 'Bob*', 'Cy*']);
    setClock(CLOSES);
    expect(await table()).toEqual(['1 Cy 100', '2 Ada 85']);
    await organiser.ask('DELETE', `${address}/members/${cy.claimed.id}`);
    expect([await table(), (await visitor.get('/api/players/Cy')).trophies]).toEqual([
      ['1 Ada 100'],
      [],
    ]);
  });

  it('cannot be got round by sending a removed run again, or by joining under another name', async () => {
    const { address, joinCode, organiser, members, enter } = await cupWith(['Mal'], {
      private: true,
    });
    const [mal] = members;
    setClock(DURING);
    for (const [first, again] of [
      [7, 7],
      [await personalWin(1), await personalWin(1, 2)],
    ]) {
      await organiser.ask('DELETE', `${address}/runs/${(await enter(mal, first)).id}`);
      expect((await enter(mal, again)).cup.status).toBe('earlier');
    }
    await organiser.ask('DELETE', `${address}/members/Mal`);
    expect(await mal.status('GET', `${address}?code=${joinCode}`)).toBe(404);
    await organiser.ask('POST', `${address}/join-code`);
    expect(
      await (await player('Other', mal)).status('POST', `${address}/members`, { joinCode }),
    ).toBe(404);
  });

  it('loses their powers with a ban, and a moderator can mask the cup’s name', async () => {
    const { address, organiser, members, enter } = await cupWith(['Ada']);
    setClock(DURING);
    const { id } = await enter(members[0], 1);
    await invoke('admin', 'ban', 'player', 'Teacher');
    await invoke('admin', 'hide', 'name', 'Class cup');
    expect(await organiser.status('GET', `/api/replays/${id}`)).toBe(403);
    expect(await organiser.get(address)).toMatchObject({ name: MASK, canManage: false });
  });

  it('cannot reopen it through a process whose clock is behind', async () => {
    const { address, organiser, members, enter, table } = await cupWith(['Ada']);
    setClock(DURING);
    await enter(members[0], 5);
    setClock(CLOSES);
    await table();
    setClock(DURING);
    expect(await organiser.status('PATCH', address, { closesAt: '2031-03-20T09:00:00Z' })).toBe(
      403,
    );
    await expect(enter(members[0], 1)).rejects.toThrow('closed');
    setClock(CLOSES);
    await invoke('admin', 'remove', 'pizza/01-stroll');
    expect((await organiser.get(address)).total).toBe(0);
  });

  it('extends it while it is open, but never shortens or reopens it', async () => {
    const { address, organiser, members, enter } = await cupWith(['Ada']);
    const extend = (closesAt) => organiser.status('PATCH', address, { closesAt });
    expect([await extend(DURING), await extend('2031-03-09T09:00:00Z')]).toEqual([400, 200]);
    setClock(CLOSES);
    await enter(members[0], 1);
    setClock('2031-03-09T09:00:00Z');
    expect([
      await extend('2031-03-20T09:00:00Z'),
      await organiser.status('DELETE', address),
    ]).toEqual([403, 403]);
  });

  it('cancels it, which leaves no winner and unseals its replays', async () => {
    const { address, organiser, members, enter, table } = await cupWith(['Ada']);
    setClock(DURING);
    const { id } = await enter(members[0], 1);
    await organiser.ask('DELETE', address);
    await expect(enter(members[0], 2)).rejects.toThrow('cancelled');
    await visitor.get(`/api/replays/${id}`);
    setClock(CLOSES);
    expect([await table(), (await visitor.get('/api/players/Ada')).trophies]).toEqual([[], []]);
  });
});

it('gives a CSV in which names stay text, and survives a restore and a rename', async () => {
  const { address, members, enter, table } = await cupWith(['=1+1', 'Idle']);
  setClock(DURING);
  await enter(members[0], 1);
  expect((await visitor.get(address)).waiting.map(({ name }) => name).sort()).toEqual([
    'Idle',
    'Teacher',
  ]);
  expect(await visitor.get(`${address}/csv`)).toBe(
    'rank,player,points,"pizza: Stroll","pizza: Hike"\n1,\'=1+1,100,1,\n',
  );
  await invoke('admin', 'backup', sandbox.at('cup.db'));
  await enter(members[1], 2);
  expect(await table()).toHaveLength(2);
  await invoke('admin', 'restore', sandbox.at('cup.db'));
  setClock(CLOSES);
  expect(await table()).toEqual(['1 =1+1 100']);
  await members[0].ask('PATCH', '/api/account', { name: 'Ada' });
  expect(await table()).toEqual(['1 Ada 100']);
});

it.each([
  [{ name: ' ' }, 400, 'name has 1 to 60'],
  [{ levels: [] }, 400, 'at least one'],
  [{ levels: ['pizza/99-none'] }, 404, '99-none'],
  [{ levels: ['chess/fresh'] }, 404, 'chess'],
  [{ levels: ['pizza/01-stroll', 'pizza/01-stroll'] }, 400, 'twice'],
  [{ levels: Array(11).fill('pizza/fresh') }, 413, '10 fresh'],
  [{ closesAt: 'Friday' }, 400, 'must be a time'],
  [{ closesAt: '2031-02-01T00:00:00Z' }, 400, 'passed'],
  [{ closesAt: OPENS }, 400, 'after it opens'],
  [{ closesAt: '2031-09-01T00:00:00Z' }, 400, '100 days'],
  [{ closesAt: '2040-01-01T00:00:00Z' }, 400, '366 days'],
])('refuses to make a cup with %j', async (changes, status, words) => {
  const answer = await (
    await player('Teacher')
  ).send('POST', '/api/cups', { ...USUAL, ...changes });
  expect([answer.status, answer.body.error.message]).toEqual([
    status,
    expect.stringContaining(words),
  ]);
});

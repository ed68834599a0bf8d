import { beforeEach, expect, it, vi } from 'vitest';
import { shareText } from '@/components/cups/share-text';
import { GAME_IDS } from '@/lib/games';
import { catchUp } from '@/lib/server/cups/generation';
import { subjectOf } from '@/lib/server/previews/subjects';
import { invoke } from '../cli/invoke';
import { Device, moderator, personalInputs, player } from './device';
import { setClock, useQuickLevels, winOf } from './quick-levels';
import { useSandbox } from './sandbox';

const sandbox = useSandbox();
const generate = useQuickLevels();
const visitor = new Device();

const MONDAY = 'd-20310303';

/** Moves the clock to a day of March 2031, on which the server is running. */
async function serveOn(day, time = '12:00:00') {
  setClock(`2031-03-${String(day).padStart(2, '0')}T${time}Z`);
  await catchUp();
}

async function playToday(device, name, wait = 0) {
  const { id } = await device.get('/api/daily');
  return device.play(name, await winOf(device, id, wait));
}

beforeEach(() => {
  vi.stubEnv('STATECADE_DAILY', 'on');
  setClock('2031-03-03T12:00:00Z');
});

it('says that it is being made, and then has five levels until midnight', async () => {
  expect((await visitor.send('GET', '/api/daily')).status).toBe(503);
  await catchUp();
  expect(await visitor.get('/api/daily')).toMatchObject({
    date: '2031-03-03',
    closesAt: '2031-03-04T00:00:00.000Z',
    levels: GAME_IDS.map((game) => ({
      game,
      id: MONDAY,
      name: expect.any(String),
      marks: { length: 3 },
    })),
    standings: [],
  });
});

it('grows harder from Monday to Sunday', async () => {
  const names = [];
  for (const day of [3, 6, 9, 10]) {
    await serveOn(day);
    names.push((await visitor.get('/api/daily')).levels[0].name.replace(/.* at /, ''));
  }
  expect(names).toEqual(['1', '4', '7', '1']);
});

it('makes tomorrow ahead, and shows nothing of it on any route', async () => {
  await catchUp();
  expect(generate).toHaveBeenCalledTimes(10);
  const tomorrow = 'd-20310304';
  const addresses = [
    'daily/2031-03-04',
    'daily/2031-03-20',
    'daily/soon',
    `cups/${tomorrow}`,
    `cups/${tomorrow}/csv`,
    ...['shelf', 'scores', 'solutions'].map((route) => `${route}/pizza/${tomorrow}`),
  ];
  for (const address of addresses)
    expect([address, await visitor.status('GET', `/api/${address}`)]).toEqual([address, 404]);
  setClock('2031-03-04T00:00:00Z');
  expect((await visitor.get('/api/daily')).id).toBe(tomorrow);
});

it('follows from a secret of this server’s, which a backup carries', async () => {
  const nameOn = async (day) => (
    await serveOn(day),
    (await visitor.get('/api/daily')).levels[0].name
  );
  await invoke('admin', 'backup', sandbox.at('empty.db'));
  await catchUp();
  await invoke('admin', 'backup', sandbox.at('monday.db'));
  const friday = await nameOn(7);
  await invoke('admin', 'restore', sandbox.at('monday.db'));
  expect(await nameOn(7)).toBe(friday);
  setClock('2031-03-07T11:00:00Z');
  await invoke('admin', 'restore', sandbox.at('empty.db'));
  expect(await nameOn(7)).not.toBe(friday);
});

it('keeps a day as it was stored, whatever the generators would make now', async () => {
  await catchUp();
  const { levels } = await visitor.get('/api/daily');
  generate.mockClear();
  await catchUp();
  expect([generate.mock.calls, (await visitor.get('/api/daily')).levels]).toEqual([[], levels]);
});

it('tries another seed after a generator has failed', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  generate.mockRejectedValueOnce(new Error('Out of memory'));
  await catchUp();
  await catchUp();
  const [[failed], ...later] = generate.mock.calls;
  expect(later).toContainEqual([{ ...failed, seed: (failed.seed + 1) >>> 0 }]);
  await visitor.get('/api/daily');
});

it('ranks guests and players together, and gives a result that spoils nothing', async () => {
  await catchUp();
  const [ada, guest] = [await player('Ada'), new Device()];
  await playToday(ada, 'Ada', 9);
  expect((await playToday(guest, 'Bob', 3)).cup).toEqual({
    id: MONDAY,
    status: 'counted',
    place: 1,
  });
  const day = await ada.get('/api/daily');
  expect(day.standings).toMatchObject([
    { rank: 1, name: 'Bob', player: null, points: 100 },
    { rank: 2, player: 'Ada', points: 85, mine: true },
  ]);
  expect(shareText(day, day.own, { name: 'Statecade', origin: 'http://a.test' })).toBe(
    'Statecade daily, 2031-03-03\n🏆⬛⬛⬛⬛\n#2 of 2 · 85 points\nhttp://a.test/daily/2031-03-03',
  );
});

it('seals replays and the solution until midnight, and lets no twin be published', async () => {
  await catchUp();
  const [ada, teacher] = [new Device(), await moderator()];
  const { id } = await playToday(ada, 'Ada');
  const twin = await winOf(ada, MONDAY, 0);
  const retitled = { ...twin, files: { 'a.txt': twin.files['made.txt'].replace('Level', 'Twin') } };
  const tries = async () => [
    (await visitor.send('GET', `/api/replays/${id}`)).body.error?.code,
    (await teacher.send('GET', `/api/solutions/pizza/${MONDAY}`)).body.error?.code,
    (await ada.send('POST', '/api/levels', { name: 'Ada', replay: retitled })).body.error?.code,
    (
      await teacher.send('POST', '/api/cups', {
        name: 'C',
        levels: [`pizza/${MONDAY}`],
        closesAt: '2031-04-01T00:00:00Z',
      })
    ).body.error?.code,
    (await visitor.get(`/api/scores/pizza/${MONDAY}`)).entries[0].sealed && 'sealed',
  ];
  setClock('2031-03-03T23:59:59Z');
  expect(await tries()).toEqual(Array(5).fill('sealed'));
  for (const allowed of [ada, teacher]) await allowed.get(`/api/replays/${id}`);
  setClock('2031-03-04T00:00:00Z');
  expect(await tries()).toEqual(Array(5).fill(undefined));

  const solution = await visitor.get(`/api/solutions/pizza/${MONDAY}`);
  expect((await new Device().play('Bob', solution)).flag).toBe('copy');
});

it('keeps a run that midnight overtakes as practice, and freezes the standings', async () => {
  await serveOn(3, '23:59:50');
  const [ada, late] = [await player('Ada'), new Device()];
  await playToday(ada, 'Ada', 50);
  const begun = await winOf(late, MONDAY, 0);
  setClock('2031-03-04T00:00:00Z');
  const receipt = await late.play('Late', begun);
  expect([receipt.practice, receipt.cup, receipt.rank]).toEqual([true, undefined, 1]);
  expect(await visitor.get('/api/daily/2031-03-03')).toMatchObject({
    state: 'closed',
    following: '2031-03-04',
    standings: [{ player: 'Ada', points: 100 }],
  });
  expect((await visitor.get('/api/players/Ada')).trophies).toMatchObject([
    { rank: 1, cup: { id: MONDAY } },
  ]);
});

it('leaves a copy out, and takes a closed day’s trophy from a player who is banned', async () => {
  await catchUp();
  const [ada, mal, teacher] = [await player('Ada'), await player('Mal'), await moderator()];
  const run = { ...(await winOf(ada, MONDAY, 0)), inputs: personalInputs(1) };
  await ada.play('Ada', run);
  expect((await new Device().play('Copy', run)).cup).toMatchObject({
    status: 'flagged',
    place: null,
  });
  await playToday(mal, 'Mal');
  await serveOn(4);
  const ranks = async () =>
    (await visitor.get('/api/players/Ada')).trophies.map(({ rank }) => rank);
  expect(await ranks()).toEqual([2]);
  await teacher.act('ban-player', { name: 'Mal' });
  expect(await ranks()).toEqual([1]);
  expect((await visitor.get('/api/daily/2031-03-03')).standings).toMatchObject([{ name: 'Ada' }]);
});

it('counts a streak, which a missed day breaks and three days of the server being down do not', async () => {
  const ada = new Device();
  const streak = async () => (await ada.get('/api/daily')).streak;
  for (const day of [3, 4]) await serveOn(day).then(() => playToday(ada, 'Ada'));
  expect(await streak()).toBe(2);
  await serveOn(8);
  expect([await streak(), await visitor.status('GET', '/api/daily/2031-03-06')]).toEqual([2, 404]);
  await playToday(ada, 'Ada');
  expect(await streak()).toBe(3);
  await serveOn(9);
  await serveOn(10);
  expect(await streak()).toBe(0);
});

it('makes nothing when it is turned off', async () => {
  vi.stubEnv('STATECADE_DAILY', 'off');
  await catchUp();
  expect([await visitor.status('GET', '/api/daily'), generate.mock.calls]).toEqual([404, []]);
});

it('cannot be raced live until it has closed', async () => {
  await serveOn(3);
  const room = { levels: [`pizza/${MONDAY}`] };
  expect((await visitor.send('POST', '/api/races', room)).body.error.code).toBe('sealed');
  await serveOn(4);
  expect(await visitor.status('POST', '/api/races', room)).toBe(201);
});

it('has a preview that names it and shows its levels', async () => {
  await serveOn(3);
  expect(await subjectOf(['daily', '2031-03-03'])).toMatchObject({
    title: 'The daily of 2031-03-03',
    levels: GAME_IDS.map((game) => ({ game, id: MONDAY })),
  });
  await expect(subjectOf(['daily', '2031-03-04'])).rejects.toThrow('There is no daily');
});

import { describe, expect, it } from 'vitest';
import { FEEDBACK_LIMITS } from '@/lib/api/community';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { withDatabase } from '@/lib/server/storage/database';
import { Device, moderator, player, secondDevice } from './device';
import { namesListed } from './publishing';
import { tinyMap, useSandbox } from './sandbox';

useSandbox();

/** Walking left falls off the ledge, and walking right wins. */
const [FALL, DAWDLE, WIN] = ['left*300', 'right*12 idle*30', 'right*900'];

async function publishLedge(author, title = 'Ledge', length = 9, about = '') {
  const game = await loadGame('pizza');
  const map = tinyMap(title, `${' '.repeat(length)}N`, `  ${'#'.repeat(length - 1)}`);
  const files = { 'mine.txt': (about && `about: ${about}\n`) + map.replace('(0, 0)', '(3, 0)') };
  const course = readCourse(game, files);
  const replay = makeReplay(game, 'custom', course, rankedSeed(course), []);
  const name = author.claimed?.name ?? 'Ada';
  const level = await author.ask('POST', '/api/levels', {
    name,
    replay: { ...replay, inputs: WIN, files },
  });
  const path = `/api/levels/${level.id}`;
  const send = (device, inputs, more = {}) =>
    device.send('POST', `${path}/attempts`, {
      replay: { ...replay, level: level.id, inputs, ...more },
    });
  /** A device that has its cookie, and then makes some attempts. */
  async function tries(...attempts) {
    const device = new Device();
    for (const inputs of [DAWDLE, ...attempts]) await send(device, inputs);
    return device;
  }
  return { id: level.id, path, send, tries, figures: () => new Device().get(path) };
}

describe('attempts', () => {
  it('give a clear rate, and show the author where each went wrong, without a name', async () => {
    const ada = new Device();
    const level = await publishLedge(ada);
    await level.tries(FALL, DAWDLE, WIN);
    expect(await level.figures()).toMatchObject({ attempts: 3, clears: 1, difficulty: null });
    const { sample } = await ada.get(`${level.path}/attempts`);
    expect(sample.map(Object.keys)).toEqual(Array(2).fill(['inputs', 'setbacks']));
    const [[fall], [stop]] = sample.map(({ setbacks }) => setbacks);
    expect([fall.kind, stop.kind, stop.tick]).toEqual(['died', 'gave-up', 42]);
    expect(fall.x).toBeLessThan(2);
    expect(stop.x).toBeGreaterThan(3);
  });

  it('from one device count ten times at most, with a clear after them, and never after a clear', async () => {
    const level = await publishLedge(new Device());
    await level.tries(...Array(15).fill(FALL), WIN, WIN, FALL);
    expect(await level.figures()).toMatchObject({
      attempts: FEEDBACK_LIMITS.attempts + 1,
      clears: 1,
    });
  });

  it('do not count without a cookie, or from the author on any device', async () => {
    const ada = await player('Ada');
    const level = await publishLedge(ada);
    const elsewhere = await secondDevice(ada);
    for (const device of [new Device(), new Device(), ada, elsewhere, elsewhere]) {
      expect((await level.send(device, FALL)).body.counted).toBe(false);
    }
    expect(await level.figures()).toMatchObject({ attempts: 0, clears: 0 });
  });

  it.each([
    ['assisted', FALL, { assist: { speed: 1, invincible: true } }, 422],
    ['on another seed', FALL, { seed: 1 }, 422],
    ['in which nothing was pressed', 'idle*90', {}, 422],
    ['past the limit of time', `left*${FEEDBACK_LIMITS.ticks + 1}`, {}, 413],
    ['past the limit of size', 'left right '.repeat(6000), {}, 413],
    ['that cannot be read', 'sideways*9', {}, 400],
  ])('%s are refused', async (_, inputs, more, status) => {
    const level = await publishLedge(new Device());
    expect((await level.send(await level.tries(), inputs, more)).status).toBe(status);
    expect((await level.figures()).attempts).toBe(0);
  });

  it('are all counted, and a hundred are kept', async () => {
    const ada = new Device();
    const level = await publishLedge(ada);
    for (let device = 0; device < 12; device++) await level.tries(...Array(10).fill(DAWDLE));
    const feedback = await ada.get(`${level.path}/attempts`);
    expect([feedback.level.attempts, feedback.sample.length]).toEqual([
      120,
      FEEDBACK_LIMITS.sample,
    ]);
  });
});

it('a player has one like for a level, on all their devices, and none for their own', async () => {
  const [ada, bo] = [await player('Ada'), await player('Bo')];
  const { path, figures } = await publishLedge(ada);
  expect(await ada.status('PUT', `${path}/like`)).toBe(403);
  for (const device of [bo, bo, await secondDevice(bo)]) await device.ask('PUT', `${path}/like`);
  expect([(await figures()).likes, (await bo.get(path)).liked]).toEqual([1, true]);
  for (let times = 0; times < 2; times++) await bo.ask('DELETE', `${path}/like`);
  expect((await figures()).likes).toBe(0);
});

it('levels are found by likes, difficulty, author, description, feature and favourite', async () => {
  const [ada, bo, teacher] = [await player('Ada'), await player('Bo'), await moderator()];
  const gentle = await publishLedge(ada, 'Gentle', 9, 'A Sunday stroll');
  const cruel = await publishLedge(bo, 'Cruel', 10);
  await publishLedge(ada, 'Untried', 11);
  let guest;
  for (let device = 0; device < FEEDBACK_LIMITS.devices; device++) {
    guest = await gentle.tries(WIN);
    await cruel.tries(FALL, FALL);
  }
  await bo.ask('PUT', `${gentle.path}/like`);
  await teacher.act('feature', { id: cruel.id });
  await guest.ask('PUT', `${cruel.path}/favourite`);

  const found = async (query, device = new Device()) =>
    (await device.get(`/api/levels?${query}`)).entries.map(({ name }) => name).join();
  expect(await found('order=liked')).toBe('Gentle,Untried,Cruel');
  expect(await found('order=hard')).toBe('Cruel,Gentle,Untried');
  expect([
    await found('difficulty=easy'),
    await found('difficulty=expert'),
    await found('difficulty=normal'),
  ]).toEqual(['Gentle', 'Cruel', '']);
  expect([await found('author=ada'), await found('author=ad')]).toEqual(['Untried,Gentle', '']);
  expect(await found('search=SUNDAY')).toBe('Gentle');
  expect(await found('show=featured')).toBe('Cruel');
  expect([await found('show=favourites', guest), await found('show=favourites')]).toEqual([
    'Cruel',
    '',
  ]);
  expect([await found('show=uncleared', guest), await found('show=uncleared', ada)]).toEqual([
    'Untried,Cruel',
    'Cruel',
  ]);
  await teacher.act('feature', { id: cruel.id, lift: true });
  expect(await namesListed('show=featured')).toEqual([]);
});

it('a search that finds hundreds of levels is ordered and counted like one that finds a few', async () => {
  const { id } = await publishLedge(new Device());
  await withDatabase(async (db) => {
    for (const table of ['levels', 'publications', 'arcade_revisions']) {
      const row = await db.selectFrom(table).selectAll().where('level', '=', id).executeTakeFirst();
      const copies = Array.from({ length: 600 }, (_, n) => ({
        ...row,
        level: `c-${n}`,
        ...(table === 'publications' && { likes: n, words: `maze ${n}`, unlisted: +(n === 599) }),
      }));
      await db.insertInto(table).values(copies).execute();
    }
  });
  async function found(search) {
    const page = await new Device().get(`/api/levels?order=liked&limit=2&search=${search}`);
    return [page.total, ...page.entries.map(({ likes }) => likes)];
  }
  expect([await found('maze'), await found('maze+59')]).toEqual([
    [599, 598, 597],
    [10, 598, 597],
  ]);
});

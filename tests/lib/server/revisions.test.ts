import { describe, expect, it } from 'vitest';
import { starterOf } from '@/lib/editor/games';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { makeReplay } from '@/lib/engine/replay';
import { solve } from '@/lib/engine/solver';
import { loadGame } from '@/lib/games';
import { Device, player } from './device';
import { namesListed, proofOf } from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

const revise = async (device, id, title, length, more = {}) =>
  device.send('PUT', `/api/levels/${id}`, {
    replay: { ...(await proofOf(title, length)), ...more },
  });

const boardOf = async (id, query = '') =>
  (await new Device().get(`/api/scores/pizza/${id}?${query}`)).entries;

async function clear(name, { id }, length = 9) {
  const replay = { ...(await proofOf('', length)), level: id, files: undefined };
  return new Device().play(name, replay);
}

describe('a revision', () => {
  it('that only mends a title needs no win, and keeps the address, the board and the counts', async () => {
    const ada = new Device();
    const level = await ada.publish('Ada', 'Lnae');
    await clear('Bo', level);
    const { status, body } = await revise(ada, level.id, 'Lane', 9, { inputs: '' });
    expect([status, body]).toMatchObject([
      200,
      { id: level.id, name: 'Lane', revision: 2, clears: 1 },
    ]);
    expect(await boardOf(level.id)).toHaveLength(2);
    expect([await namesListed('search=lane'), await namesListed('search=lnae')]).toEqual([
      ['Lane'],
      [],
    ]);
    const { replay } = await ada.get(`/api/levels/${level.id}`);
    expect(replay.files['mine.txt']).toContain('name: Lane');
  });

  it('that changes play needs a win, and starts a board while the old one and its replays stay', async () => {
    const ada = new Device();
    const level = await ada.publish('Ada', 'Lane');
    const run = await clear('Bo', level);
    expect((await revise(ada, level.id, 'Lane', 14, { inputs: 'right*5' })).status).toBe(422);
    expect(await ada.get(`/api/levels/${level.id}`)).toMatchObject({
      revision: 1,
      hash: level.hash,
    });

    const { body } = await revise(ada, level.id, 'Lane', 14);
    expect(body).toMatchObject({
      id: level.id,
      revision: 2,
      attempts: 0,
      earlier: [{ hash: level.hash }],
    });
    expect(await boardOf(level.id)).toMatchObject([{ name: 'Ada' }]);
    expect(await boardOf(level.id, `hash=${level.hash}`)).toHaveLength(2);
    expect(await ada.get(`/api/replays/${run.id}`)).toMatchObject({
      files: (await proofOf('Lane', 9)).files,
    });
    expect(await namesListed()).toEqual(['Lane']);
  });

  it('is not undone, or listed, by publishing the first text again', async () => {
    const ada = new Device();
    const body = { name: 'Ada', replay: await proofOf('Lane', 9), unlisted: true };
    const { id } = await ada.ask('POST', '/api/levels', body);
    const again = () => ada.send('POST', '/api/levels', { ...body, unlisted: false });
    expect((await again()).body).toMatchObject({ id, unlisted: true });
    await revise(ada, id, 'Road', 14);
    expect((await again()).body.error.message).toContain('"Road"');
    expect(await ada.get(`/api/levels/${id}`)).toMatchObject({ name: 'Road', unlisted: true });
  });

  it('cannot pass a new design off under the old hash', async () => {
    const ada = new Device();
    const level = await ada.publish('Ada', 'Lane');
    const { status } = await revise(ada, level.id, 'Lane', 14, { levelHash: level.hash });
    expect(status).toBe(409);
  });
});

it('an unlisted level plays by its link, and is in its author’s list alone', async () => {
  const ada = new Device();
  const replay = await proofOf('Secret', 9);
  const { id } = await ada.ask('POST', '/api/levels', { name: 'Ada', replay, unlisted: true });
  expect([await namesListed(), await namesListed('author=Ada')]).toEqual([[], []]);
  expect((await ada.get('/api/levels?show=mine')).entries).toMatchObject([{ id, unlisted: true }]);
  expect(await clear('Bo', { id })).toMatchObject({ rank: 2 });
  await ada.ask('PATCH', `/api/levels/${id}`, { unlisted: false });
  expect(await namesListed()).toEqual(['Secret']);
});

it('a withdrawn level says so, and its author can put it back', async () => {
  const ada = new Device();
  const { id } = await ada.publish('Ada', 'Lane');
  await ada.ask('DELETE', `/api/levels/${id}`);
  const { status, body } = await new Device().send('GET', `/api/levels/${id}`);
  expect([status, body.error.message]).toEqual([404, expect.stringContaining('withdrawn')]);
  expect((await revise(ada, id, 'Lane', 14)).body).toMatchObject({ revision: 2, withdrawn: true });
  expect((await ada.get('/api/levels?show=mine')).entries).toMatchObject([{ id, withdrawn: true }]);
  expect(await namesListed()).toEqual([]);
  await ada.ask('PATCH', `/api/levels/${id}`, { unlisted: false });
  expect(await namesListed()).toEqual(['Lane']);
});

describe('credit', () => {
  it('goes to the level that a remix was opened from, if the arcade has it', async () => {
    const { id } = await new Device().publish('Ada', 'Lane');
    const remixOf = async (source, length) => {
      const body = { name: 'Bo', replay: await proofOf('Mine', length), remixOf: source };
      return (await new Device().ask('POST', '/api/levels', body)).remixOf;
    };
    expect([
      await remixOf(id, 14),
      await remixOf('01-stroll', 15),
      await remixOf('c-none', 16),
    ]).toEqual([id, '01-stroll', null]);
  });

  it('a level that plays the same as another’s is a copy, until it is changed', async () => {
    const ada = new Device();
    const { id } = await ada.publish('Ada', 'Lane');
    await revise(ada, id, 'Lane', 14);
    const thief = new Device();
    const copy = await thief.publish('Mal', 'All my own work');
    expect(copy.copyOf).toBe(id);
    expect(await namesListed()).toEqual(['Lane']);
    expect((await revise(thief, copy.id, 'Changed', 15)).body.copyOf).toBeNull();
    expect(await namesListed()).toEqual(['Changed', 'Lane']);
  });

  it('withdrawing a level does not free it for anyone but its author', async () => {
    const ada = await player('Ada');
    const { id } = await ada.publish('Ada', 'Lane');
    await ada.ask('DELETE', `/api/levels/${id}`);
    expect((await new Device().publish('Mal', 'Mine')).copyOf).toBe(id);
    expect((await ada.publish('Ada', 'Lane again')).copyOf).toBeNull();
  });

  it('a shipped level and the starter are copies under any name', async () => {
    expect((await new Device().publish('Mal', 'Mine', 6)).copyOf).toBe('01-stroll');
    const [game, files] = [await loadGame('runner'), await starterOf('runner')];
    const course = readCourse(game, files);
    const search = solve(game, course, rankedSeed(course));
    let step = search.next();
    while (!step.done) step = search.next();
    const replay = { ...makeReplay(game, 'custom', course, rankedSeed(course), step.value), files };
    const starter = await new Device().ask('POST', '/api/levels', { name: 'Mal', replay });
    expect(starter.copyOf).toBe('starter');
    expect(await namesListed()).toEqual([]);
  });
});

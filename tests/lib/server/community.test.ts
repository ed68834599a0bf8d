import { describe, expect, it } from 'vitest';
import { LIMITS } from '@/lib/engine/limits';
import { getBoard, getReplay, post } from './client';
import {
  getLevel,
  listLevels,
  namesListed,
  postLevel,
  proofOf,
  publish,
  withdraw,
} from './publishing';
import { useSandbox } from './sandbox';

useSandbox();

describe('a published level', () => {
  it('is listed, with its text and the run that proves it', async () => {
    const { id, replay } = await publish('Ada', 'Long lane', 9);
    expect(id).toMatch(/^c-/);
    expect(await (await getLevel(id)).json()).toMatchObject({
      id,
      game: 'pizza',
      name: 'Long lane',
      author: 'Ada',
      mine: false,
      replay: { level: id, files: replay.files, inputs: expect.stringMatching(/^right\*\d\d$/) },
    });
  });

  it("has a board, which opens with its author's run", async () => {
    const { id, replay } = await publish('Ada', 'Long lane', 9);
    const entered = await post({ name: 'Grace', replay: { ...replay, files: undefined } });
    expect(await entered.json()).toMatchObject({ rank: 2 });
    expect((await (await getBoard(`pizza/${id}`)).json()).total).toBe(2);
    expect((await getBoard(`runner/${id}`)).status).toBe(404);
  });

  it('is listed once when it is sent twice', async () => {
    const body = { name: 'Ada', replay: await proofOf('Lane', 9), key: 'a-random-key' };
    expect([(await postLevel(body)).status, (await postLevel(body)).status]).toEqual([201, 200]);
    expect(await namesListed()).toEqual(['Lane']);
  });

  it('is withdrawn by its author alone, and its replays play on', async () => {
    const { id, cookie, replay } = await publish('Ada', 'Lane', 9);
    const other = await publish('Ada', 'Other', 10);
    const [run] = (await (await getBoard(`pizza/${id}`)).json()).entries;
    for (const headers of [{}, { cookie: other.cookie }, { cookie, origin: 'http://other.test' }]) {
      expect((await withdraw(id, headers)).status).toBe(403);
    }
    expect((await withdraw(id, { cookie })).status).toBe(200);
    expect(await namesListed()).toEqual(['Other']);
    expect((await getLevel(id)).status).toBe(404);
    expect((await post({ name: 'Grace', replay })).status).toBe(404);
    expect(await (await getReplay(run.id)).json()).toMatchObject({ files: replay.files });

    expect(await (await postLevel({ name: 'Ada', replay }, { cookie })).json()).toMatchObject({
      id,
    });
    expect(await namesListed()).toEqual(['Other', 'Lane']);
  });
});

it('publishing again after a withdrawal takes the new name', async () => {
  const { id, cookie, replay } = await publish('Ada', 'Lane', 9);
  await withdraw(id, { cookie });
  const again = await postLevel({ name: 'Lovelace', replay }, { cookie });
  expect(await again.json()).toMatchObject({ id, author: 'Lovelace' });
  expect([await namesListed('search=lovelace'), await namesListed('search=ada')]).toEqual([
    ['Lane'],
    [],
  ]);
});

it('a title cannot break a line, turn text round or be blank', async () => {
  await publish('Ada', 'Up\u202Eside\u009Bdown', 9);
  await publish('Ada', '\u2800', 10);
  expect(await namesListed()).toEqual(['untitled', 'Up side down']);
  expect((await postLevel({ name: '\u2800', replay: await proofOf('Lane', 9) })).status).toBe(400);
});

it.each([
  ['no level', async () => ({ files: undefined }), 400],
  ['a broken level', async () => ({ files: { 'mine.txt': 'nonsense' } }), 400],
  ['a level edited since', async () => ({ files: (await proofOf('Lane', 10)).files }), 409],
  ['an unfinished run', async () => ({ inputs: 'right*3' }), 422],
  ['an assisted run', async () => ({ assist: { invincible: true } }), 422],
  ['too large a level', async () => ({ files: { a: 'x'.repeat(LIMITS.levelBytes + 1) } }), 413],
])('nothing is published from a replay with %s', async (_, change, status) => {
  const replay = { ...(await proofOf('Lane', 9)), ...(await change()) };
  expect((await postLevel({ name: 'Ada', replay })).status).toBe(status);
  expect(await namesListed()).toEqual([]);
});

it('levels are browsed by game, age, plays and name, a page at a time', async () => {
  const { replay } = await publish('Ada', 'Élan 100%', 7);
  await publish('Grace', 'Beta', 8);
  await publish('Ada', 'Gamma', 9);
  await post({ name: 'Grace', replay });
  expect(await namesListed()).toEqual(['Gamma', 'Beta', 'Élan 100%']);
  expect(await namesListed('order=played')).toEqual(['Élan 100%', 'Gamma', 'Beta']);
  expect(await namesListed('game=runner')).toEqual([]);
  expect(await namesListed('search=grace')).toEqual(['Beta']);
  for (const text of ['ELAN', '%25', 'é%00lan']) {
    expect(await namesListed(`search=${text}`)).toEqual(['Élan 100%']);
  }
  const { next, total } = await (await listLevels('limit=2')).json();
  expect([total, await namesListed(`limit=2&cursor=${next}`)]).toEqual([3, ['Élan 100%']]);
  expect([(await listLevels('order=best')).status, (await listLevels('game=x')).status]).toEqual([
    400, 404,
  ]);
});

/**
 * The real generators, on their thread, with the server's clock set.
 * @module-tag slow
 */

import { expect, it } from 'vitest';
import { GAME_IDS } from '@/lib/games';
import { send, DATABASES, hostOn } from './site';

const MONDAY = '2031-03-03';
const at = (time) => ({ STATECADE_DAILY: 'on', STATECADE_CLOCK: time });
const get = async (url, path) => (await fetch(`${url}/api/${path}`)).json();

async function whenMade(url) {
  const status = async () => (await fetch(`${url}/api/daily`)).status;
  await expect.poll(status, { timeout: 400_000, interval: 500 }).toBe(200);
  return get(url, 'daily');
}

const textsOf = (url, { levels }) =>
  Promise.all(levels.map(async ({ game, id }) => (await get(url, `shelf/${game}/${id}`)).files));

// The embedded database is for one process.
it.each(DATABASES)('a day is made once, through a kill and a restart, on %s', async (kind) => {
  const host = await hostOn(kind);
  const startAll = (time) =>
    Promise.all((host.postgres ? [1, 2] : [1]).map(() => host.start([], at(time))));

  const killed = await startAll(`${MONDAY}T12:00:00Z`);
  const early = await fetch(`${killed[0].url}/api/daily`);
  expect([early.status, early.headers.has('Retry-After')]).toEqual([503, true]);
  const madeSoFar = async () => {
    const levels = await Promise.all(
      GAME_IDS.map((game) => get(killed[0].url, `shelf/${game}/d-20310303`)),
    );
    return levels.flatMap(({ files }) => files ?? []);
  };
  await expect.poll(madeSoFar, { timeout: 200_000 }).not.toEqual([]);
  const survivors = await madeSoFar();
  await Promise.all(killed.map((server) => server.stop('SIGKILL')));

  const servers = await startAll(`${MONDAY}T13:00:00Z`);
  const [texts, ...others] = await Promise.all(
    servers.map(async ({ url }) => textsOf(url, await whenMade(url))),
  );
  expect(texts).toEqual(expect.arrayContaining(survivors));
  for (const each of others) expect(each).toEqual(texts);
  expect((await fetch(`${servers[0].url}/api/solutions/pizza/d-20310303`)).status).toBe(403);
  for (const server of servers) expect(await server.stop()).toBe(0);

  // Three days later, Monday is as it was, and each of its solutions wins.
  const { url } = await host.start([], at('2031-03-06T12:00:00Z'));
  const past = await get(url, `daily/${MONDAY}`);
  expect([past.state, await textsOf(url, past)]).toEqual(['closed', texts]);
  for (const { game, id } of past.levels) {
    const replay = await get(url, `solutions/${game}/${id}`);
    expect(await (await send(url, { name: 'Ada', replay })).json()).toMatchObject({
      practice: true,
      medal: 'gold',
    });
  }
});

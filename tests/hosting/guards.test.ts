import { expect, it } from 'vitest';
import { winAfter } from '@/tests/support/replays';
import { hostOn, send } from './site';

/** The statuses of eleven writes, where an address may make ten. */
async function elevenWrites(url: string, forwarded: (write: number) => string) {
  const statuses = [];
  for (let write = 0; write < 11; write++) {
    const headers = {
      'X-Forwarded-For': forwarded(write),
      'X-Statecade-Address': `192.0.2.${write}`,
    };
    statuses.push((await send(url, { name: 'Ada', replay: winAfter(0) }, headers)).status);
  }
  return statuses;
}

const TIGHT = { STATECADE_RATE_LIMIT: '1' };
const PROXIED = { Origin: 'https://arcade.test', 'X-Forwarded-Host': 'arcade.test' };

it('believes no forwarded header unless told that there is a proxy', async () => {
  const { url } = await (await hostOn('embedded')).start([], TIGHT);
  expect((await send(url, { name: 'Ada', replay: winAfter(0) }, PROXIED)).status).toBe(403);
  expect((await elevenWrites(url, (write) => `192.0.2.${write}`)).at(-1)).toBe(429);
});

it('behind a proxy, believes what the proxy added and not what the client sent', async () => {
  const { url } = await (await hostOn('embedded')).start(['--trust-proxy'], TIGHT);
  expect((await send(url, { name: 'Ada', replay: winAfter(0) }, PROXIED)).status).toBe(201);
  expect(await elevenWrites(url, (write) => `192.0.2.${write}`)).not.toContain(429);
  expect((await elevenWrites(url, (write) => `192.0.2.${write}, 198.51.100.7`)).at(-1)).toBe(429);
});

it('sends a policy that admits no other origin, with every kind of answer', async () => {
  const { url } = await (await hostOn('embedded')).start();
  for (const path of [
    '/',
    '/leaderboard',
    '/api/health',
    '/levels/pizza/campaign.txt',
    '/nowhere',
  ]) {
    const policy = (await fetch(url + path)).headers.get('Content-Security-Policy');
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/\*|https?:|unsafe-eval/);
  }
});

it('takes no level under --no-community', async () => {
  const { url } = await (await hostOn('embedded')).start(['--no-community']);
  expect((await fetch(`${url}/api/levels`, { method: 'POST', body: '{}' })).status).toBe(403);
  expect(await (await fetch(`${url}/api/levels`)).json()).toMatchObject({ publishing: false });
});

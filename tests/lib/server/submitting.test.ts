import { describe, expect, it, vi } from 'vitest';
import { LIMITS } from '@/lib/engine/limits';
import { ADDRESS_HEADER } from '@/lib/server/http/address';
import {
  board,
  cookieOf,
  enter,
  getReplay,
  namesOn,
  ORIGIN,
  post,
  postRaw,
  replayOf,
  winAfter,
} from './client';
import { LEVELS, tinyMap, useSandbox } from './sandbox';

useSandbox();

async function expectRefusal(response: Response, status: number, code: string): Promise<void> {
  expect(await response.json()).toEqual({ error: { code, message: expect.any(String) } });
  expect(response.status).toBe(status);
  expect(response.headers.has('Set-Cookie')).toBe(false);
  expect((await board()).total).toBe(0);
}

describe('a submission', () => {
  it("gets the server's own figures, whatever it claims", async () => {
    const { score, ticks } = await enter('Honest', 0);
    const claims = { score: 999_999, ticks: 1, medal: 'bronze', badges: ['all-tips'] };
    const response = await post({
      name: 'Ada',
      ...claims,
      replay: { ...(await winAfter(5)), ...claims },
    });
    const figures = { rank: 2, score, ticks: ticks + 5, jumps: 0, medal: 'gold', badges: [] };
    expect(response.status).toBe(201);
    expect(await response.json()).toEqual({
      id: expect.any(String),
      name: 'Ada',
      player: null,
      flag: null,
      fairRank: 2,
      ...figures,
    });
    expect((await board()).entries[1]).toMatchObject(figures);
  });

  it("is played on the server's copy of the level, not on one that it carries", async () => {
    const files = { '01-stroll.txt': tinyMap('Stroll', '  N') };
    const replay = { ...(await replayOf('right*20')), files };
    await expectRefusal(await post({ name: 'Ada', replay }), 422, 'unqualified');
  });

  it('is stored with its level and without the inputs after its end', async () => {
    const { id, ticks } = await enter('Ada', 0);
    const files = { '01-stroll.txt': LEVELS['01-stroll.txt'] };
    expect(await (await getReplay(id)).json()).toEqual({
      ...(await replayOf(`right*${ticks}`)),
      files,
    });
  });

  it('sets a cookie that scripts cannot read and that works over plain HTTP', async () => {
    const { headers } = await post({ name: 'Ada', replay: await winAfter(0) });
    expect(headers.get('Set-Cookie')).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(headers.get('Set-Cookie')).not.toMatch(/; Secure/);
  });

  it.each(['李小龍', 'Ζωή', 'محمد', 'प्रिया', '🍕'.repeat(20), `<b>'; --"`])(
    'may be named %s',
    async (name) => {
      await enter(name, 0);
      expect(namesOn(await board())).toEqual([name]);
    },
  );
});

describe('a repeated key', () => {
  it('gives 200 with the same row and cookie, with or without the cookie', async () => {
    const body = { name: 'Ada', replay: await winAfter(0), key: 'a-random-key' };
    const first = await post(body);
    const receipt = await first.json();
    for (const cookie of ['', cookieOf(first)]) {
      const again = await post(body, { cookie });
      expect([again.status, await again.json(), cookieOf(again)]).toEqual([
        200,
        receipt,
        cookieOf(first),
      ]);
    }
    expect((await board()).total).toBe(1);
  });

  it('is entered once when its copies arrive together', async () => {
    const body = { name: 'Ada', replay: await winAfter(0), key: 'a-random-key' };
    const responses = await Promise.all([post(body), post(body), post(body)]);
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    expect((await board()).total).toBe(1);
  });
});

describe('nothing reaches the board', () => {
  it.each([
    ['an unfinished run', { inputs: 'right*3' }, 422, 'unqualified'],
    ['another seed', { seed: 1 }, 422, 'unqualified'],
    ['an invincible run', { assist: { invincible: true } }, 422, 'unqualified'],
    ['a slowed run', { assist: { speed: 0.5 } }, 422, 'unqualified'],
    ['an unknown button', { inputs: 'fly*3' }, 400, 'malformed'],
    ['another format', { format: 2 }, 400, 'malformed'],
    ['an unknown game', { game: 'constructor' }, 404, 'unknown'],
    ['an unknown level', { level: '../pizza/01-stroll' }, 404, 'unknown'],
    ['unreleased rules', { rules: 999 }, 409, 'version'],
    ['an unreleased level hash', { levelHash: 'f'.repeat(64) }, 409, 'version'],
    ['over two hours', { inputs: `right*${LIMITS.ticks + 1}` }, 413, 'too-large'],
  ])('from %s', async (_, change, status, code) => {
    const replay = { ...(await winAfter(0)), ...change };
    await expectRefusal(await post({ name: 'Ada', replay }), status, code);
  });

  it('from a lost run', async () => {
    const response = await post({ name: 'Ada', replay: await replayOf('right*3000', '03-chasm') });
    expect([response.status, (await response.json()).error.message]).toEqual([
      422,
      expect.stringMatching(/lost/),
    ]);
  });

  it.each([null, '', '{"name": "Ada", "rep', 'null', '[]', '{"name": "Ada"}'])(
    'from the body %j',
    async (body) => {
      await expectRefusal(await postRaw(body), 400, 'malformed');
    },
  );

  it.each(['', '   ', 'x'.repeat(21), 'a\nb', 'a\u202Eb', 7])('from the name %j', async (name) => {
    await expectRefusal(await post({ name, replay: await winAfter(0) }), 400, 'malformed');
  });

  it('from a body that never ends', async () => {
    const endless = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(65_536)),
    });
    await expectRefusal(await postRaw(endless), 413, 'too-large');
  });

  it.each(['http://other.test', `${ORIGIN}:8080`, 'null'])('from the origin %s', async (origin) => {
    const body = { name: 'Ada', replay: await winAfter(0) };
    await expectRefusal(
      await post(body, { origin, 'X-Forwarded-Host': 'other.test' }),
      403,
      'cross-origin',
    );
    expect((await post(body, { origin: ORIGIN })).status).toBe(201);
  });
});

describe('the rate limit', () => {
  it('stops one player for the rest of the minute, and not another', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    vi.stubEnv('STATECADE_RATE_LIMIT', '2');
    const { cookie } = await enter('Ada', 0);
    await enter('Ada', 0, cookie);
    const refused = await post({ name: 'Ada', replay: await winAfter(0) }, { cookie });
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([429, '60']);
    await enter('Grace', 0, cookie);
    vi.setSystemTime(Date.now() + 61_000);
    await enter('Ada', 0, cookie);
  });

  it('allows an address ten times as much, whatever it says it forwards', async () => {
    vi.stubEnv('STATECADE_RATE_LIMIT', '1');
    const body = { name: 'Ada', replay: await winAfter(0) };
    const statuses: number[] = [];
    for (let write = 0; write < 11; write++) {
      const headers = { [ADDRESS_HEADER]: '192.0.2.1', 'X-Forwarded-For': `192.0.2.${write}` };
      statuses.push((await post(body, headers)).status);
    }
    expect(statuses).toEqual([...Array(10).fill(201), 429]);
    expect((await post(body, { [ADDRESS_HEADER]: '192.0.2.2' })).status).toBe(201);
  });
});

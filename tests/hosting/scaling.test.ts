import { describe, expect, it } from 'vitest';
import { POSTGRES } from '@/tests/support/postgres';
import { fullSize } from '@/tests/support/size';
import { BOARD, winAfter } from '@/tests/support/replays';
import { hostOn, send, wholeBoard } from './site';

const PLAYERS = fullSize ? 200 : 12;
const cookieOf = (player: number) => `statecade_device=${String(player).padStart(43, 'x')}`;

describe.runIf(POSTGRES)('on PostgreSQL', () => {
  it('two processes that start together agree under concurrent writes', async () => {
    const host = await hostOn('PostgreSQL');
    const servers = await Promise.all([host.start(), host.start()]);
    for (let first = 0; first < PLAYERS; first += 4) {
      // Each player sends three runs at once, and each run goes to both processes.
      const runs = [0, 1, 2, 3].flatMap((next) =>
        [20, 0, 10].map(async (slower) => {
          const player = first + next;
          const body = {
            name: `Q${player}`,
            key: `${player} ${slower}`,
            replay: winAfter(player + slower),
          };
          const answers = await Promise.all(
            servers.map(({ url }) => send(url, body, { cookie: cookieOf(player) })),
          );
          expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
          const [one, other] = await Promise.all(answers.map((answer) => answer.json()));
          expect(one.id).toBe(other.id);
        }),
      );
      await Promise.all(runs);
    }
    const [one, other] = await Promise.all(servers.map(({ url }) => wholeBoard(url)));
    expect(one).toEqual(other);
    expect(one.map(({ name, rank, ticks }) => [name, rank, ticks - one[0].ticks])).toEqual(
      Array.from({ length: PLAYERS }, (_, player) => [`Q${player}`, player + 1, player]),
    );
  });

  it('two processes share a rate limit', async () => {
    const host = await hostOn('PostgreSQL');
    const limit = { STATECADE_RATE_LIMIT: '3' };
    const servers = [await host.start([], limit), await host.start([], limit)];
    const statuses = [];
    for (const { url } of [...servers, ...servers]) {
      statuses.push(
        (await send(url, { name: 'Ada', replay: winAfter(0) }, { cookie: cookieOf(1) })).status,
      );
    }
    expect(statuses).toEqual([201, 201, 201, 429]);
  });

  it('two processes share names, sign-ins, failed guesses, flags and the limit on guests', async () => {
    const host = await hostOn('PostgreSQL');
    const urls = (await Promise.all([host.start(), host.start()])).map(({ url }) => url);
    const atOnce = (count, request) =>
      Promise.all(Array.from({ length: count }, (_, turn) => request(urls[turn % 2], turn)));
    const post = (url, body) => fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const statuses = (answers) => answers.map(({ status }) => status).sort();

    const claims = await atOnce(4, (url, turn) =>
      post(`${url}/api/players`, { name: turn < 2 ? 'Maya' : 'MAYA' }),
    );
    expect(statuses(claims)).toEqual([201, 409, 409, 409]);
    const cookie = claims
      .find(({ ok }) => ok)
      .headers.getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    await atOnce(4, (url, turn) => send(url, { name: 'Maya', replay: winAfter(turn) }, { cookie }));
    await atOnce(12, (url, turn) =>
      send(url, { name: `G${turn}`, replay: winAfter(9 + turn) }, { cookie }),
    );
    for (const url of urls) {
      const { entries } = await (await fetch(`${url}${BOARD}?view=fair`)).json();
      expect(entries.map(({ name, player }) => player?.toLowerCase() ?? name)).toEqual([
        'maya',
        'G0',
        'G1',
        'G2',
        'G3',
        'G4',
      ]);
    }

    const { inputs, ...replay } = winAfter(0);
    const fidgets = Array.from(
      { length: 24 },
      (_, turn) => `jump*${7 + ((turn * turn) % 23)} idle*${61 + ((turn * 7) % 19)}`,
    );
    const personal = { ...replay, inputs: `${fidgets.join(' ')} ${inputs}` };
    const twins = await atOnce(4, async (url) =>
      (await send(url, { name: 'Twin', replay: personal })).json(),
    );
    expect(twins.map(({ flag }) => flag).sort()).toEqual(['copy', 'copy', 'copy', null]);

    const guesses = await atOnce(8, (url) =>
      post(`${url}/api/session`, { name: 'Maya', recoveryCode: 'X' }),
    );
    expect(statuses(guesses)).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  });

  it('a lost database gives 503 and a clear page, and service returns by itself', async () => {
    const host = await hostOn('PostgreSQL');
    const { url } = await host.start([], { STATECADE_RATE_LIMIT: '60' });
    const body = { name: 'Ada', replay: winAfter(0) };
    expect((await send(url, body)).status).toBe(201);

    await host.postgres.drop();
    const answers = [
      await send(url, body),
      await fetch(url + BOARD),
      await fetch(`${url}/api/health`),
    ];
    expect(answers.map(({ status }) => status)).toEqual([503, 503, 503]);
    expect(await (await fetch(`${url}/leaderboard`)).text()).toContain('The board is down');
    expect((await fetch(`${url}/play/windows/01-hello-world`)).status).toBe(200);

    await host.postgres.create();
    expect((await send(url, body)).status).toBe(201);
  });
});

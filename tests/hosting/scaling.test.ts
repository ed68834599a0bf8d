import { describe, expect, it } from 'vitest';
import { POSTGRES } from '@/tests/support/postgres';
import { fullSize } from '@/tests/support/size';
import { BOARD, hostOn, send, wholeBoard, winAfter } from './site';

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
            name: `P${player}`,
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
      Array.from({ length: PLAYERS }, (_, player) => [`P${player}`, player + 1, player]),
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

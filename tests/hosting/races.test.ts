/**
 * Live races on the built server, with programs for racers.
 * @module-tag slow
 */

import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NGINX, startNginx } from '@/tests/support/nginx';
import { POSTGRES } from '@/tests/support/postgres';
import { connect, openRoom, tapeOf } from '@/tests/support/racer';
import { solution } from '@/tests/support/replays';
import { hostOn, wholeBoard } from './site';

const WALK = 'windows/01-hello-world';
const walkAfter = (wait) => tapeOf('windows', `idle*${wait} right*320`);

function enter(...args) {
  const racer = connect(...args);
  onTestFinished(() => void racer.socket.disconnect());
  return racer;
}

/** Ada has opened the room, and Bo is in it. */
async function pair([one, other = one], levels = [WALK, WALK], options = {}) {
  const code = await openRoom(one, levels, 'Ada');
  const ada = enter(one, code, 'Ada', options);
  await ada.until(() => ada.own);
  return { code, ada, bo: enter(other, code, 'Bo', options) };
}

async function walk(ada, bo) {
  await Promise.all([ada.getReady(), bo.getReady()]);
  await Promise.all([ada.race(await walkAfter(30)), bo.race(await walkAfter(1))]);
  for (const racer of [ada, bo]) await racer.until(() => !racer.room.round);
  expect(ada.tapes.of(bo.own.id).write(0)).toBe('0 2*320');
  expect(bo.tapes.of(ada.own.id).write(0)).toBe('0*30 2*320');
  expect([ada.own.entry, bo.own.entry]).toMatchObject([
    { place: 2, ticks: 350 },
    { place: 1, ticks: 321 },
  ]);
}

async function expectInterruptedRound(ada, bo, interrupt) {
  await Promise.all([ada.getReady(), bo.getReady()]);
  await bo.until(() => bo.room.round);
  // The room is saved just after it is announced.
  await bo.until(() => bo.room.phase === 'racing');
  await interrupt();
  await bo.until(() => bo.room.wasInterrupted);
  expect(bo.room).toMatchObject({
    phase: 'results',
    next: 1,
    racers: [{ points: 85 }, { points: 100 }],
  });
}

it('verifies a race, puts its runs on the board, and keeps its points through a restart', async () => {
  const host = await hostOn('embedded');
  const server = await host.start();
  const { ada, bo } = await pair([server.url]);
  await walk(ada, bo);
  expect((await wholeBoard(server.url)).map(({ name }) => name)).toEqual(['Bo', 'Ada']);
  await expectInterruptedRound(ada, bo, async () => {
    expect(await server.stop()).toBe(0);
    await host.start(['--port', new URL(server.url).port]);
  });
});

it('places neither a copy of the stored solution nor a run that does not finish', async () => {
  const { url } = await (await hostOn('embedded')).start();
  const { ada, bo } = await pair([url], ['pizza/01-first-order']);
  await Promise.all([ada.getReady(), bo.getReady()]);
  await Promise.all([
    ada.race(await tapeOf('pizza', solution('pizza', '01-first-order').inputs)),
    bo.race(await tapeOf('pizza', 'right*60')),
  ]);
  await ada.until(() => ada.room.phase === 'podium');
  expect(ada.room.racers.map(({ entry, points }) => [entry.miss, points])).toEqual([
    ['flagged', 0],
    ['unverified', 0],
  ]);
});

it('refuses other origins, polling, unknown rooms, bad messages, large ones and floods', async () => {
  const { url } = await (await hostOn('embedded')).start();
  const code = await openRoom(url, [WALK]);
  const stranger = enter(url, code, 'Eve', { headers: { Origin: 'http://elsewhere.test' } });
  await once(stranger.socket, 'connect_error');
  expect(stranger.room).toBeUndefined();
  expect((await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).status).toBe(400);

  const lost = enter(url, 'ZZZZZZ', 'Lou');
  expect((await lost.until(() => lost.dismissal)).dismissal.why).toBe('unknown');

  const ada = enter(url, code.toLowerCase(), undefined, { headers: { Origin: url } });
  await ada.until(() => ada.seat);
  ada.act('fly');
  ada.act('join', { name: 'shit' });
  ada.act('join', { name: 'x'.repeat(21) });
  ada.socket.emit('inputs', 1, -1, '2');
  await ada.until(() => ada.refusals.length === 4);
  expect(ada.refusals).toEqual([
    'The "type" is not a known action',
    'That name is not allowed here. Please choose another',
    'A name has 1 to 20 characters',
    'The "1" must not be negative',
  ]);

  ada.socket.emit('inputs', 1, 0, '2 '.repeat(9000));
  await once(ada.socket, 'disconnect');
  await once(ada.socket, 'connect');
  for (let count = 0; count <= 400; count++) ada.socket.emit('inputs', 1, 0, '2');
  await ada.until(() => ada.dismissal);
  expect(ada.dismissal.message).toBe('Too many messages were sent');
});

it('opens no room on a campaign, and at most 120 an hour for one address', async () => {
  const { url } = await (await hostOn('embedded')).start([], { STATECADE_RATE_LIMIT: '1000' });
  await expect(openRoom(url, ['pizza/campaign'])).rejects.toThrow('is too long for a race');
  for (let count = 1; count < 120; count++) await openRoom(url, [WALK]);
  await expect(openRoom(url, [WALK])).rejects.toThrow('Over the limit of 120 rooms an hour');
});

describe.runIf(POSTGRES)('on PostgreSQL', () => {
  it('racers on two processes meet, and one takes the room over when its owner is killed', async () => {
    const host = await hostOn('PostgreSQL');
    const [owner, other] = await Promise.all([host.start(), host.start()]);
    const { ada, bo } = await pair([owner.url, other.url]);
    await walk(ada, bo);
    await expectInterruptedRound(ada, bo, () => owner.stop('SIGKILL'));
    expect(await other.stop()).toBe(0);
  });

  it('a full room reaches another process whole, whose death the owner notices', async () => {
    const host = await hostOn('PostgreSQL');
    const [owner, other] = await Promise.all([host.start(), host.start()]);
    const { code, ada, bo } = await pair([owner.url, other.url]);
    const others = Array.from({ length: 30 }, (_, count) => enter(owner.url, code, `R${count}x`));
    await bo.until(() => bo.room?.racers.length === 32);
    await Promise.all([ada, bo, ...others].map((racer) => racer.getReady()));
    // Together these are far too long for one NOTIFY.
    const busy = await tapeOf('windows', 'drag(-5,-5) drag(-6,-6) '.repeat(45));
    await Promise.all(others.map((racer) => racer.race(busy, { finishes: false })));
    const late = enter(other.url, code);
    await late.until(() =>
      others.every(({ own }) => late.tapes.of(own.id).write(0) === busy.write(0)),
    );
    await other.stop('SIGKILL');
    await ada.until(() => ada.room.racers.find(({ name }) => name === 'Bo').isAway);
  });

  it.runIf(NGINX)(
    'the guide’s nginx carries a race between two processes, and previews',
    async () => {
      const host = await hostOn('PostgreSQL');
      const servers = await Promise.all([1, 2].map(() => host.start(['--trust-proxy'])));
      const { url, stop } = await startNginx(
        host.folder,
        servers.map((server) => server.url),
      );
      onTestFinished(stop);
      const { ada, bo } = await pair([url], [WALK], { headers: { Origin: url } });
      await walk(ada, bo);
      expect(await (await fetch(url)).text()).toContain(`"og:image" content="${url}/previews"`);
    },
  );
});

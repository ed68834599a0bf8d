/** @module-tag slow */

import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '@/lib/engine/limits';
import { BUILT_CLI, cleanEnvironment } from '@/tests/support/serve';
import { fullSize } from '@/tests/support/size';
import { winAfter } from '@/tests/support/replays';
import { DATABASES, hostOn, send, wholeBoard } from './site';

const ROUNDS = fullSize ? 200 : 3;
const WRITERS = 6;

describe.each(DATABASES)('on the %s database', (kind) => {
  it(
    `${ROUNDS} rounds of kill -9 lose no acknowledged run, and enter none twice`,
    { timeout: 1_800_000 },
    async () => {
      const host = await hostOn(kind);
      const acknowledged = new Map();
      const unanswered = [];
      let sent = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const server = await host.start();
        const killAt = acknowledged.size + 5 + ((round * 7) % 11);
        const write = async () => {
          for (;;) {
            const body = { name: `Q${++sent}`, key: `key ${sent}`, replay: winAfter(sent % 50) };
            const receipt = await send(server.url, body)
              .then((response) => response.json())
              .catch(() => null);
            if (!receipt) return unanswered.push(body);
            expect(receipt).toHaveProperty('id');
            acknowledged.set(body.name, receipt.id);
            if (acknowledged.size === killAt) await server.stop('SIGKILL');
          }
        };
        await Promise.all(Array.from({ length: WRITERS }, write));
      }

      const { url } = await host.start();
      for (const body of unanswered)
        acknowledged.set(body.name, (await (await send(url, body)).json()).id);
      expect(new Map((await wholeBoard(url)).map(({ name, id }) => [name, id]))).toEqual(
        acknowledged,
      );
      expect(acknowledged.size).toBe(sent);
    },
  );

  it('a short run overtakes two-hour ones, and SIGTERM finishes those', async () => {
    const host = await hostOn(kind);
    const server = await host.start();
    const finished = [];
    const enter = async (name, wait) => {
      const { status } = await send(server.url, { name, replay: winAfter(wait) });
      finished.push(name);
      return status;
    };
    await enter('Warm', 0);
    const long = ['Long 1', 'Long 2', 'Long 3', 'Long 4'].map((name) =>
      enter(name, LIMITS.ticks - 1000),
    );
    await Promise.race(long);
    expect(await enter('Short', 0)).toBe(201);
    expect(finished.length).toBeLessThan(6);

    expect(await server.stop()).toBe(0);
    expect(await Promise.all(long)).toEqual([201, 201, 201, 201]);
    expect(await wholeBoard((await host.start()).url)).toHaveLength(6);
  });

  it('a backup taken during writes is whole, and can be restored while serving', async () => {
    const host = await hostOn(kind);
    const { url } = await host.start();
    const admin = async (...args) => {
      const env = cleanEnvironment(host.settings);
      const run = promisify(execFile)(process.execPath, [BUILT_CLI, 'admin', ...args, '--json'], {
        env,
      });
      return JSON.parse((await run).stdout);
    };
    const names = [];
    const enter = async () => {
      const name = `Q${names.length}`;
      expect((await send(url, { name, replay: winAfter(0) })).status).toBe(201);
      names.push(name);
    };
    await enter();

    const file = path.join(host.folder, 'backup.db');
    let backup;
    const backingUp = admin('backup', file).then((answer) => (backup = answer));
    while (!backup) await Promise.race([backingUp.then(() => new Promise(() => {})), enter()]);
    await enter();

    await admin('restore', file);
    expect(backup.runs).toBeLessThan(names.length);
    expect((await wholeBoard(url)).map(({ name }) => name)).toEqual(names.slice(0, backup.runs));
    await enter();
  });
});

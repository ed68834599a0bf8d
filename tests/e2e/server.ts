import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';

export { expect };

export interface Site {
  /** Without a final slash. */
  readonly url: string;
  /** Stops the server and starts another, at the same address and on the same data. */
  restart(): Promise<void>;
}

interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

/** Chromium logs this for every failed response, including those that a test means to cause. */
const FAILED_RESPONSE = /^Failed to load resource/;

async function startServer(data: string, port: string): Promise<Server> {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', port, '--data', data], {
    env: { ...process.env, DATABASE_URL: undefined, STATECADE_RATE_LIMIT: undefined },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
      if (address) resolve(address[0]);
    });
    exited.then(([status]) => reject(new Error(`The server exited with ${status}`)), reject);
  });
  return {
    url,
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

export const test = base.extend<{ pageErrors: string[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const data = await mkdtemp(path.join(tmpdir(), 'statecade-e2e-'));
      let server = await startServer(data, '0');
      const { url } = server;
      await use({
        url,
        async restart() {
          await server.stop();
          server = await startServer(data, new URL(url).port);
        },
      });
      await server.stop();
      await rm(data, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],

  baseURL: ({ site }, use) => use(site.url),

  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (thrown) =>
        errors.push(thrown.error().stack ?? thrown.error().message),
      );
      context.on('console', (message) => {
        const isFault = message.type() === 'error' && !FAILED_RESPONSE.test(message.text());
        if (isFault) errors.push(message.text());
      });
      await use(errors);
      expect(errors, 'errors thrown or logged by the page').toEqual([]);
    },
    { auto: true },
  ],
});

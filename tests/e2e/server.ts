import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serve } from '@/tests/support/serve';

export { expect };

/** The browser resolves this name to loopback, and takes it for a host on a local network. */
export const INSECURE_HOST = 'arcade.test';

export interface Site {
  /** Without a final slash. */
  readonly url: string;
  /** Stops the server and starts another, at the same address and on the same data. */
  restart(meanwhile?: () => Promise<void>): Promise<void>;
  /** Deletes the database. The server notices, and starts an empty one. */
  forget(): Promise<void>;
}

/** Chromium logs this for every failed response, including those that a test means to cause. */
const FAILED_RESPONSE = /^Failed to load resource/;

export const test = base.extend<{ pageErrors: string[] }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const data = await mkdtemp(path.join(tmpdir(), 'statecade-e2e-'));
      let server = await serve(['--data', data]);
      const { url } = server;
      await use({
        url,
        async restart(meanwhile) {
          await server.stop();
          await meanwhile?.();
          server = await serve(['--data', data, '--port', new URL(url).port]);
        },
        async forget() {
          for (const file of await readdir(data)) await rm(path.join(data, file), { force: true });
        },
      });
      await server.stop();
      await rm(data, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],

  async baseURL({ site }, use) {
    // Tests share a server in whatever order the workers take them, so none may meet another's runs.
    await site.forget();
    await use(site.url);
  },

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

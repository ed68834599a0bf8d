/** Every browser test takes `test` from here. It gets a server, an empty database and the test clock. */

import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { installClock } from './clock';
import { openSite, type Site } from './site';

export { expect };

/** The browser resolves this name to loopback, and takes it for a host on a local network. */
export const INSECURE_HOST = 'arcade.test';

/** Chromium logs these for every failed response, socket and frame, including those that a test means to cause. */
const FAILED_RESPONSE = /^(Failed to load resource|WebSocket connection to|Framing .* violates)/;

interface Fixtures {
  /** Set this with `test.use` for a test that needs the browser's own frames and timers. */
  realClock: boolean;
  /** Opens a page for another person, with storage and cookies of their own. */
  newVisitor(): Promise<Page>;
  /** Gives a context the clock, and fails the test if any of its pages throws or logs an error. */
  prepare(context: BrowserContext): Promise<void>;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await openSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],

  async baseURL({ site }, use) {
    // Tests share a server in whatever order the workers take them, so none may meet another's runs.
    await site.forget();
    await use(site.url);
  },

  realClock: [false, { option: true }],

  async prepare({ realClock }, use) {
    const errors: string[] = [];
    await use(async (context) => {
      context.on('weberror', (thrown) =>
        errors.push(thrown.error().stack ?? thrown.error().message),
      );
      context.on('console', (message) => {
        const isFault = message.type() === 'error' && !FAILED_RESPONSE.test(message.text());
        if (isFault) errors.push(message.text());
      });
      if (!realClock) await installClock(context);
    });
    expect(errors, 'errors thrown or logged by a page').toEqual([]);
  },

  async context({ context, prepare }, use) {
    await prepare(context);
    await use(context);
  },

  async newVisitor({ browser, prepare }, use) {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

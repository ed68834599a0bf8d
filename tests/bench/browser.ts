/** The production build in Chromium, and ways to measure a page of it. */

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '@/lib/cli/setup/chromium.js';
import { serve } from '@/tests/support/serve';

const VIEWPORT = { width: 1280, height: 720 };

/** In a page: saves a value as the arcade would. A `data:` page has no storage. */
export function storeSlot([name, value]) {
  if (location.protocol === 'data:' || location.protocol === 'about:') return;
  localStorage.setItem(`statecade:${name}`, JSON.stringify({ format: 1, value }));
}

/** `work` gets a folder whose level files the server offers, and a way to open pages. */
export async function withBrowser(work) {
  const folder = await mkdtemp(path.join(tmpdir(), 'statecade-bench-'));
  const levels = await mkdtemp(path.join(folder, 'levels-'));
  const server = await serve(['--data', folder, '--levels', levels]);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
  });
  const newPage = async (serviceWorkers: 'allow' | 'block' = 'block') => {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      baseURL: server.url,
      serviceWorkers,
    });
    // tsx wraps named functions in this, and they are sent to the page as they are.
    await page.addInitScript('globalThis.__name = (named) => named');
    await page.addInitScript(storeSlot, ['drop-scenery', process.env.DROP_SCENERY === 'on']);
    return page;
  };
  try {
    await work({ newPage, levels, url: server.url });
  } finally {
    await browser.close();
    await server.stop();
    await rm(folder, { recursive: true });
  }
}

export async function metricsOf(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

/** What a frame costs, in milliseconds of CPU time, over the next `ms`. */
export async function frameCost(page, ms) {
  const session = await page.context().newCDPSession(page);
  const system = await page.context().browser().newBrowserCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => ({
    main: (await metricsOf(session)).TaskDuration,
    all: (await system.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    ),
  });
  const before = await read();
  const frames = await page.evaluate(
    (ms) =>
      new Promise((done) => {
        const end = performance.now() + ms;
        let count = 0;
        const frame = () =>
          performance.now() < end ? (count++, requestAnimationFrame(frame)) : done(count);
        requestAnimationFrame(frame);
      }),
    ms,
  );
  const after = await read();
  const each = (name) => (1000 * (after[name] - before[name])) / frames;
  return { main: each('main'), all: each('all'), fps: (1000 * frames) / ms };
}

/** What a browser with nothing cached waits for: its first game, and the offline copy. */

import type { Page } from '@playwright/test';

export const CPU_SLOWDOWN = 4;

/** Long enough for the demos and the service worker to have begun. */
const LOOK_MS = 3000;

const PATIENCE_MS = 120_000;

/** Runs in each page. It presses Start as soon as it can, and reports the first frame of play. */
function startAtOnce(): void {
  const watcher = new MutationObserver(() => {
    document.querySelector<HTMLElement>('[data-screen=menu] button[data-primary]')?.click();
    if (!document.querySelector('[data-screen=play] [data-entity=player]')) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.info('playing')));
  });
  watcher.observe(document, { subtree: true, childList: true, attributeFilter: ['data-screen'] });
}

/**
 * Milliseconds until a game is being played. From the `address`, Play is clicked as soon as the hall
 * shows it. From the `click`, the visitor has first looked at the hall for a while.
 */
export async function timeToPlay(
  page: Page,
  { url, title, from }: { url: string; title: string; from: 'address' | 'click' },
): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(startAtOnce);
  const playing = page.waitForEvent('console', {
    predicate: (message) => message.text() === 'playing',
    timeout: PATIENCE_MS,
  });
  let began = performance.now();
  await page.goto(url, { waitUntil: from === 'click' ? 'load' : 'commit' });
  if (from === 'click') {
    await page.waitForTimeout(LOOK_MS);
    began = performance.now();
  }
  await page.evaluate(async (label) => {
    for (;;) {
      await new Promise(requestAnimationFrame);
      const link = document.querySelector<HTMLElement>(`a[aria-label="${label}"]`);
      if (link) return void setTimeout(() => link.click());
    }
  }, `Play ${title}`);
  await playing;
  return performance.now() - began;
}

/** Opens the hall and waits until the arcade is stored. `usage` is the browser's own count, in bytes. */
export async function offlineStore(page: Page, url: string) {
  const began = performance.now();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, {
    timeout: PATIENCE_MS,
    polling: 100,
  });
  const ms = performance.now() - began;
  const stored = await page.evaluate(async () => {
    const sizes: number[] = [];
    for (const name of await caches.keys()) {
      const answers = await (await caches.open(name)).matchAll();
      for (const answer of answers) sizes.push((await answer.blob()).size);
    }
    const { usage = NaN } = await navigator.storage.estimate();
    return { files: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0), usage };
  });
  return { ...stored, ms };
}

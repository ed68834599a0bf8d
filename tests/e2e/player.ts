import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { parseInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';

declare global {
  interface Window {
    holdFrames(): void;
    runFrames(count: number, ticksEach?: number): void;
    releaseFrames(): void;
  }
}

export const screen = (page: Page, name: string): Locator =>
  page.locator(`[data-screen="${name}"]`);

export const runTime = (page: Page): Locator => page.getByRole('img', { name: /^\d+:\d\d\.\d\d$/ });

export function storedInputs(game: string, level: string): string {
  return JSON.parse(readFileSync(`public/levels/${game}/${level}.replay.json`, 'utf8')).inputs;
}

/** Lets a test hand out frames itself, so that real key presses land on the ticks that it means. */
export async function takeOverFrames(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    const waiting = new Map<number, FrameRequestCallback>();
    let held = false;
    let lastId = 0;
    let now = 0;
    const flush = () => {
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    };
    request(function frame(time) {
      request(frame);
      if (held) return;
      now = Math.max(now, time);
      flush();
    });
    window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.holdFrames = () => void (held = true);
    window.releaseFrames = () => void (held = false);
    window.runFrames = (count, ticksEach = 1) => {
      for (let frame = 0; frame < count; frame++) {
        now += (ticksEach * 1000) / 60;
        flush();
      }
    };
  });
}

/** Presses `startKey`, then plays inputs on the game's real keys. Needs `takeOverFrames`. */
export async function playKeys(page: Page, id: string, inputs: string, startKey = 'Enter') {
  const game = await loadGame(id);
  await page.evaluate(() => window.holdFrames());
  await page.keyboard.press(startKey);
  await expect(screen(page, 'play')).toBeVisible();
  // The first frame only starts the clock.
  await page.evaluate(() => window.runFrames(1));

  let down = 0;
  for (const { input, ticks } of [...parseInputs(inputs, game.buttons), { input: 0, ticks: 0 }]) {
    for (const { button, keys } of game.about.controls) {
      const bit = button ? 1 << game.buttons.indexOf(button) : 0;
      if (input & bit & ~down) await page.keyboard.down(keys[0]!);
      if (down & bit & ~input) await page.keyboard.up(keys[0]!);
    }
    down = input;
    await page.evaluate((count) => window.runFrames(count), ticks);
  }
  await page.evaluate(() => window.releaseFrames());
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText(`Verified. ${name} is #`);
}

/** Marks the page, and returns a check that fails if it has been loaded again since. */
export async function watchForPageLoad(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => Object.assign(window, { unloaded: false }));
  return async () => expect(await page.evaluate(() => 'unloaded' in window)).toBe(true);
}

export const player = (page: Page): Locator => page.locator('[data-entity="player"]');

/** Opens a level and gets past its title screen, if it has one. */
export async function startPlaying(page: Page, path: string) {
  await page.goto(path);
  await expect(player(page)).toBeAttached();
  if (!path.includes('?demo')) await page.keyboard.press('Enter');
  await expect(screen(page, 'play')).toBeVisible();
}

/** A static page takes input only once its scripts have taken over. */
export async function openSettings(page: Page) {
  await page.goto('/settings');
  await expect(page.locator('html')).toHaveAttribute('data-device');
}

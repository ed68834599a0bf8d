/** What a player does in a browser. */

import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { parseInputs } from '@/lib/engine/input';
import { loadGame } from '@/lib/games';
import { runTicks, skipWait, withFramesHeld } from './clock';

/** How long the last moment of a run plays out before its end screen. */
const OUTRO_MS = 1000;

export const screen = (page: Page, name: string): Locator =>
  page.locator(`[data-screen="${name}"]`);

export const runTime = (page: Page): Locator => page.getByRole('img', { name: /^\d+:\d\d\.\d\d$/ });

export function storedInputs(game: string, level: string): string {
  return JSON.parse(readFileSync(`public/levels/${game}/${level}.replay.json`, 'utf8')).inputs;
}

/**
 * Presses `startKey`, then plays inputs on the game's real keys, each on its exact tick and as fast
 * as the browser can. If they end the run, its end screen follows at once.
 */
export async function playKeys(page: Page, id: string, inputs: string, startKey = 'Enter') {
  const game = await loadGame(id);
  await withFramesHeld(page, async () => {
    await page.keyboard.press(startKey);
    await expect(screen(page, 'play')).toBeVisible();

    let down = 0;
    for (const { input, ticks } of [...parseInputs(inputs, game.buttons), { input: 0, ticks: 0 }]) {
      for (const { button, keys } of game.about.controls) {
        const bit = button ? 1 << game.buttons.indexOf(button) : 0;
        if (input & bit & ~down) await page.keyboard.down(keys[0]!);
        if (down & bit & ~input) await page.keyboard.up(keys[0]!);
      }
      down = input;
      await runTicks(page, ticks);
    }
    await skipWait(page, OUTRO_MS);
  });
}

/** Opens a shipped level, and wins it on the keys with its stored solution. */
export async function winLevel(page: Page, id: string, level: string, origin = '') {
  await page.goto(`${origin}/play/${id}/${level}`);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, id, storedInputs(id, level));
  await expect(screen(page, 'victory')).toBeVisible();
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

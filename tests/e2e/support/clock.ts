/**
 * Controls time in a page. Left alone, a page keeps real time but draws only 15 frames a second.
 * A test moves it forward, instead of waiting, with the functions here.
 */

import { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { replaceClock } from './page-clock';

/** The fixtures do this for every page that a test is given. */
export async function installClock(target: BrowserContext | Page): Promise<void> {
  await target.addInitScript(replaceClock);
}

/** Plays this many ticks at once, and fires the timers that fall due in them. */
export const runTicks = (page: Page, count: number): Promise<void> =>
  page.evaluate((ticks) => window.testClock.runTicks(ticks), count);

/** Fires the timers of the next `ms` milliseconds at once, and plays no tick. */
export const skipWait = (page: Page, ms: number): Promise<void> =>
  page.evaluate((wait) => window.testClock.skipWait(wait), ms);

/** Plays a second at a time until `target` is visible, and fails if that takes too long in the game. */
export async function runUntil(page: Page, target: Locator, mostSeconds = 60): Promise<void> {
  for (let second = 0; second < mostSeconds && !(await target.isVisible()); second++) {
    await runTicks(page, TICKS_PER_SECOND);
  }
  await expect(target).toBeVisible();
}

/** Stops play from advancing by itself during `act`, so that each input lands on a chosen tick. */
export async function withFramesHeld(page: Page, act: () => Promise<void>): Promise<void> {
  const wasHeld = await page.evaluate(() => {
    const { held } = window.testClock;
    window.testClock.held = true;
    return held;
  });
  await act();
  await page.evaluate((held) => void (window.testClock.held = held), wasHeld);
}

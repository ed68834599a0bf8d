import type { Page } from '@playwright/test';
import { runTicks, runUntil, skipWait, withFramesHeld } from './support/clock';
import { expect, test } from './support/fixtures';
import { giveName, player, screen, startPlaying } from './support/player';

const LEVEL = '/play/windows/02-drag-and-drop';

/** Walks to the brink of the gap and jumps, calls `pull` in mid-air, and walks on to the door. */
async function crossTheGap(page: Page, pull: () => Promise<void>) {
  await withFramesHeld(page, async () => {
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(screen(page, 'play')).toBeVisible();
    await page.keyboard.down('ArrowRight');
    await runTicks(page, 101);
    await page.keyboard.press('Space');
    await runTicks(page, 2);
    await pull();
    await runTicks(page, 200);
    await page.keyboard.up('ArrowRight');
  });
}

/** Walks off the brink, and waits until the level has begun again. */
async function fallIn(page: Page) {
  await page.keyboard.down('ArrowRight');
  await runTicks(page, 115);
  await page.keyboard.up('ArrowRight');
  await runTicks(page, 90);
}

test('a fall restarts at once, and a hint comes after the third', async ({ page }) => {
  await startPlaying(page, LEVEL);
  const hint = page.getByRole('button', { name: 'Hint' });
  await withFramesHeld(page, async () => {
    await runTicks(page, 20);
    const start = await player(page).getAttribute('transform');
    for (let falls = 0; falls < 3; falls++) {
      await expect(hint).toBeHidden();
      await fallIn(page);
      await runTicks(page, 20);
      await expect(player(page)).toHaveAttribute('transform', start);
      await expect(screen(page, 'play')).toBeVisible();
    }
  });
  await hint.click();
  await expect(page.getByRole('dialog')).toContainText('move the window left');
  await page.getByRole('button', { name: 'Play on' }).click();
  await expect(screen(page, 'play')).toBeVisible();
});

test('a level is won by dragging with the pointer, and goes onto the board', async ({ page }) => {
  await page.goto(LEVEL);
  await crossTheGap(page, async () => {
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(450, 300, { steps: 3 });
    await runTicks(page, 20);
    await page.mouse.up();
  });
  await expect(screen(page, 'victory')).toContainText('1 jump');
  await giveName(page, 'Dragger');
});

test('a drag that begins in the countdown moves the window from where it was', async ({ page }) => {
  await startPlaying(page, LEVEL);
  const left = async () => (await page.locator('[data-entity=window]').boundingBox()).x;
  const before = await left();
  await withFramesHeld(page, async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Resume' }).click();
    await page.mouse.move(900, 300);
    await page.mouse.down();
    await page.mouse.move(600, 300);
    await expect(async () => {
      await skipWait(page, 1000);
      await expect(screen(page, 'play')).toBeVisible({ timeout: 100 });
    }).toPass();
    await runTicks(page, 20);
    expect(await left()).toBe(before);

    await page.mouse.move(570, 300);
    await runTicks(page, 20);
    await expect.poll(async () => Math.abs(before - 30 - (await left()))).toBeLessThan(3);
  });
});

test('a level is won by moving the real window', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  const { windowId } = await session.send('Browser.getWindowForTarget');
  const moveTo = async (left: number) => {
    await session.send('Browser.setWindowBounds', { windowId, bounds: { left, top: 0 } });
    await expect.poll(() => page.evaluate(() => screenX)).toBe(left);
  };
  await session.send('Emulation.clearDeviceMetricsOverride');
  await page.goto(LEVEL);
  await moveTo(300);
  await page.getByRole('button', { name: 'Real window' }).click();
  await expect(page.getByRole('button', { name: 'Pop out' })).toBeVisible();
  await moveTo(320);
  await expect(page.getByText('now moves the world')).toBeVisible();

  await crossTheGap(page, () => moveTo(220));
  await expect(screen(page, 'victory')).toContainText('1 jump');
});

test('the real window is not offered where no move is seen, and the page says why', async ({
  page,
}) => {
  await page.goto(LEVEL);
  await page.getByRole('button', { name: 'Real window' }).click();
  await runUntil(page, page.getByText('No movement was seen. Wayland'), 10);
});

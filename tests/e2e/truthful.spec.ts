/** What is on screen is so, and what the player did is still there when they come back. */

import { runTicks } from './support/clock';
import { expect, test } from './support/fixtures';
import {
  giveName,
  openSettings,
  playKeys,
  runTime,
  screen,
  startPlaying,
  storedInputs,
  winLevel,
} from './support/player';

const LEVEL = '01-hello-world';

test('a paused run is there after Settings, and after choosing a ghost', async ({ page }) => {
  await startPlaying(page, `/play/windows/${LEVEL}`);
  await runTicks(page, 90);
  await page.keyboard.press('Escape');
  await expect(screen(page, 'pause')).toBeVisible();
  const waiting = `Your run is waiting at ${await runTime(page).getAttribute('aria-label')}`;
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Back to your run' }).click();
  await expect(screen(page, 'menu')).toContainText(waiting);
  await page.getByRole('button', { name: 'the record' }).click();
  await expect(screen(page, 'menu')).toContainText('No ghost');
  await expect(screen(page, 'menu')).toContainText(waiting);
});

test.describe('on a phone, half a day from UTC', () => {
  const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati';
  test.use({ timezoneId, viewport: { width: 360, height: 640 } });

  test('a board has the new run on Back, in local days, and its replay fills the screen', async ({
    page,
  }) => {
    await winLevel(page, 'windows', LEVEL);
    await giveName(page, 'Ada');
    await page.getByRole('link', { name: 'Leaderboard' }).click();
    const day = new Date().toLocaleDateString('en', {
      month: 'short',
      day: 'numeric',
      timeZone: timezoneId,
    });
    await expect(page.locator('time')).toHaveText(day);
    const [watch, race] = ['Watch', 'Race'].map((name) =>
      page.getByRole('table').getByRole('link', { name, exact: true }),
    );
    const [first, second] = [await watch.boundingBox(), await race.boundingBox()];
    expect(Math.min(first.height, first.width, second.height, second.width)).toBeGreaterThanOrEqual(
      44,
    );
    expect(second.x - first.x - first.width).toBeGreaterThanOrEqual(8);

    await race.click();
    await expect(screen(page, 'menu')).toBeVisible();
    await playKeys(page, 'windows', storedInputs('windows', LEVEL));
    await page.getByRole('button', { name: 'Switch name' }).click();
    await giveName(page, 'Bo');
    await page.goBack();
    await expect(page.getByRole('table')).toContainText('Bo');

    await watch.first().click();
    await expect(page.getByRole('button', { name: 'Full screen' })).toBeInViewport();
    const { y } = await page.getByLabel('Position').boundingBox();
    expect(y, 'the height of the picture above the timeline').toBeGreaterThanOrEqual(380);
    await page.getByRole('button', { name: '¼×' }).click();
    await page.getByRole('button', { name: 'Step back' }).click();
    for (const state of ['play', 'pause']) {
      await page.keyboard.press('Space');
      await expect(screen(page, state)).toBeVisible();
    }
  });
});

test('the X-ray keeps room for its chart on a phone’s side, and is not taken for Assist', async ({
  page,
}) => {
  await page.setViewportSize({ width: 750, height: 342 });
  await startPlaying(page, '/play/giselda/campaign');
  await page.keyboard.press('Backquote');
  const { height } = await page.getByRole('group', { name: 'Chart' }).boundingBox();
  expect(height).toBeGreaterThanOrEqual(150);
  await page.getByRole('button', { name: 'Freeze' }).click();
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('complementary')).toContainText('The X-ray stopped the clock');
});

test('an ending’s buttons are in view on a small laptop', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 640 });
  await winLevel(page, 'invaders', '08-mothership');
  await expect(page.getByLabel('Your name')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: 'Level select' })).toBeInViewport({ ratio: 1 });
});

test('a fifth key is refused, and unbinds none', async ({ page }) => {
  await openSettings(page);
  const bound = page.getByRole('button', { name: /^Remove .* from Jump$/ });
  await expect(bound).toHaveCount(4);
  const before = await bound.allTextContents();
  await page.getByRole('button', { name: 'Add a key to Jump' }).click();
  await page.keyboard.press('KeyJ');
  await expect(page.getByText('Jump has 4 keys')).toBeVisible();
  expect(await bound.allTextContents()).toEqual(before);
});

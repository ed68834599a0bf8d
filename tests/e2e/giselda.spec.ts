import { expect, test } from './support/fixtures';
import { giveName, player, playKeys, runTime, screen, storedInputs } from './support/player';

const TUTORIAL = '01-the-garden-gate';

test.beforeEach(async ({ page }) => {
  await page.goto(`/play/giselda/${TUTORIAL}`);
  await expect(screen(page, 'menu')).toBeVisible();
});

test('the tutorial is played on the keys, and onto the board', async ({ page }) => {
  await playKeys(page, 'giselda', storedInputs('giselda', TUTORIAL));
  await expect(screen(page, 'victory')).toBeVisible();
  await giveName(page, 'Hero');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('table', { name: 'Everyone' })).toContainText('Hero');
});

test('progress in a dungeon survives leaving the page', async ({ page }) => {
  const firstHalf = storedInputs('giselda', TUTORIAL).split(' ').slice(0, 30).join(' ');
  await playKeys(page, 'giselda', firstHalf);
  await page.keyboard.press('Escape');
  await expect(screen(page, 'pause')).toBeVisible();
  const time = await runTime(page).getAttribute('aria-label');

  await page.reload();
  await expect(page.getByRole('button', { name: /Continue/ })).toBeVisible();
  await expect(runTime(page)).toHaveAttribute('aria-label', time!);
  await expect(page.getByRole('img', { name: 'The Orchard', exact: true })).toHaveCount(0);
});

test('a sign names the key in use, and the X-ray puts a box on the hero', async ({ page }) => {
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /Press Space to swing/ })).toBeVisible();
  await page.keyboard.press('Backquote');
  await expect(async () => {
    const box = await page.locator('g[data-selected=true] > rect').boundingBox();
    const sprite = await player(page).boundingBox();
    for (const side of ['x', 'y', 'width', 'height'] as const) {
      expect(Math.abs(box![side] - sprite![side])).toBeLessThan(5);
    }
  }).toPass({ timeout: 5000 });
});

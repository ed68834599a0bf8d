import { giveName, playKeys, runTime, screen, storedInputs, takeOverFrames } from './player';
import { expect, test } from './server';

const TUTORIAL = '01-the-garden-gate';

test.beforeEach(async ({ page }) => {
  await takeOverFrames(page);
  await page.goto(`/play/giselda/${TUTORIAL}`);
  await expect(screen(page, 'menu')).toBeVisible();
});

test('the tutorial is played on the keys, and onto the board', async ({ page }) => {
  test.slow();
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

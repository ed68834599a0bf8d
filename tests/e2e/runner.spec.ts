import { catalogue } from '@/lib/server/levels/shipped';
import { giveName, playKeys, screen, storedInputs, takeOverFrames } from './player';
import { expect, test } from './server';

test('a level is played on the keys, and onto the board', async ({ page }) => {
  const { id } = (await catalogue('runner')).levels[1]!;
  await takeOverFrames(page);
  await page.goto(`/play/runner/${id}`);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'runner', storedInputs('runner', id));
  await expect(screen(page, 'victory')).toBeVisible();
  await giveName(page, 'Digger');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('table', { name: 'Everyone' })).toContainText('Digger');
});

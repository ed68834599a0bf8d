import { catalogue } from '@/lib/server/levels/shipped';
import { expect, test } from './support/fixtures';
import { giveName, winLevel } from './support/player';

test('a level is played on the keys, and onto the board', async ({ page }) => {
  const { id } = (await catalogue('runner')).levels[1]!;
  await winLevel(page, 'runner', id);
  await giveName(page, 'Digger');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('table', { name: 'Everyone' })).toContainText('Digger');
});

import { rankedSeed } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { expect, test } from './support/fixtures';
import { giveName, playKeys, screen } from './support/player';

test('the endless game is played to game over, and onto the board', async ({ page }) => {
  const { game, course } = await shippedCourse('invaders', 'campaign');
  const start = game.start(course, { seed: rankedSeed(course) });
  const end = play(game, start, parseInputs('left+fire*40 fire*20000', game.buttons));
  expect([end.outcome, end.score > 0]).toEqual(['lost', true]);
  const score = end.score.toLocaleString('en');

  await page.goto('/play/invaders/campaign');
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'invaders', `left+fire*40 fire*${end.tick - 40}`);
  await expect(screen(page, 'game-over')).toContainText(score);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await giveName(page, 'Gunner');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  const row = page.getByRole('table', { name: 'Everyone' }).getByRole('row', { name: /Gunner/ });
  await expect(row).toContainText(score);
});

import { rankedSeed } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { button, draw, field, levelText, openEditor, press } from './support/author';
import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { giveName, playKeys, screen, winLevel } from './support/player';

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

test('a raid is won on the keys, weapons and all, and the server agrees', async ({ page }) => {
  await winLevel(page, 'invaders', '10-broadside');
  await giveName(page, 'Fan');
});

test('a raid is drawn wave by wave in the editor, and played', async ({ page }) => {
  await openEditor(page, 'invaders');
  await field(page, 'Raid').check();
  await button(page, 'Add a wave').click();
  await field(page, 'Bonus or boss').selectOption('crab');
  await button(page, 'Move the wave earlier').click();
  await draw(page, 'b 4', [0, 0]);
  expect(await levelText(page)).toMatch(/wave: swoop crab\nS\.+WWW[^]*wave: swoop\n/);
  await press(page, 't');
  await runUntil(page, page.locator('[data-entity="crab"]'));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a stage shows a weapon button only if it grants a weapon', async ({ page }) => {
    for (const [level, count] of [
      ['09-three-of-a-kind', 0],
      ['10-broadside', 1],
    ] as const) {
      await page.goto(`/play/invaders/${level}`);
      await page.getByRole('button', { name: 'Start', exact: true }).tap();
      await expect(page.locator('[data-touch="fire"]')).toBeInViewport();
      await expect(page.locator('[data-touch="weapon"]')).toHaveCount(count);
    }
  });
});

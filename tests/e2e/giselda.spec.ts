import { runTicks } from './support/clock';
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
  // The keys played the stored solution, which the fair view leaves out.
  await page.getByRole('link', { name: 'All runs' }).click();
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

test('level select offers the quest first', async ({ page }) => {
  await page.goto('/games/giselda');
  await expect(page.getByRole('heading', { level: 3 }).first()).toHaveText('The Stolen Dawn');
  await expect(page.getByRole('link', { name: 'The Quest' })).toHaveAttribute(
    'href',
    '/play/giselda/campaign-quest',
  );
});

test('the menu shows the whole room while Up is held', async ({ page }) => {
  await page.keyboard.press('Enter');
  await expect(screen(page, 'play')).toBeVisible();
  await page.keyboard.press('KeyM');
  await runTicks(page, 4);
  await page.keyboard.down('ArrowUp');
  await runTicks(page, 4);
  await expect(page.getByRole('img', { name: 'The whole room' })).toBeVisible();
  await page.keyboard.up('ArrowUp');
  await runTicks(page, 4);
  await expect(page.getByRole('group', { name: 'Items and map' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('the menu changes the item, and goes back to the entrance, by touch alone', async ({
    page,
  }) => {
    await page.goto('/play/giselda/07-the-hollow-crown');
    await page.getByRole('button', { name: 'Start', exact: true }).tap();
    await expect(screen(page, 'play')).toBeVisible();
    const menu = page.getByRole('group', { name: 'Items and map' });
    async function tap(button) {
      await page.locator(`[data-touch="${button}"]`).tap();
      await runTicks(page, 4);
    }

    await tap('menu');
    await expect(menu.getByRole('img', { name: 'Map of 1 area' })).toBeVisible();
    await expect(menu.getByRole('img', { name: /Menu: close/ })).toBeVisible();
    const held = menu.getByRole('img', { name: /^[A-Z]+( \d\/\d)?: / });
    const first = await held.getAttribute('aria-label');
    await tap('right');
    await expect(held).not.toHaveAttribute('aria-label', first!);

    await tap('down');
    await expect(menu.getByRole('img', { name: '> Go back to the entrance <' })).toBeVisible();
    await tap('attack');
    await expect(menu).toBeHidden();
    await expect(player(page)).toHaveAttribute('data-state', 'standing');
  });
});

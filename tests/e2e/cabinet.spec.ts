import { rankedSeed } from '@/lib/engine/course';
import { RIGHT } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { catalogue, shippedCourse } from '@/lib/server/levels/shipped';
import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { runTime, screen, watchForPageLoad } from './support/player';

const FIRST = '/play/pizza/01-first-order';

/** The level in which running blindly to the right loses all three lives soonest. */
async function deadliestLevel() {
  const { levels } = await catalogue('pizza');
  const losses = [];
  for (const { id } of levels) {
    const { game, course } = await shippedCourse('pizza', id);
    const world = game.start(course, { seed: rankedSeed(course) });
    play(game, world, [{ input: RIGHT, ticks: 2400 }]);
    if (world.outcome === 'lost' && game.status(world).lives === 0)
      losses.push({ id, ticks: world.tick });
  }
  return losses.sort((a, b) => a.ticks - b.ticks)[0]!.id;
}

test('losing shows game over, and R starts again without a page load', async ({ page }) => {
  await page.goto(`/play/pizza/${await deadliestLevel()}`);
  await expect(screen(page, 'menu')).toBeVisible();
  const stayed = await watchForPageLoad(page);
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowRight');
  await expect(page.locator('[data-entity="player"]')).toHaveAttribute(
    'data-state',
    /running|falling|dying/,
  );
  await runUntil(page, screen(page, 'game-over'));
  await expect(screen(page, 'game-over')).toContainText('Game over');
  await page.keyboard.up('ArrowRight');

  await page.keyboard.press('KeyR');
  await expect(screen(page, 'play')).toBeVisible();
  await expect(page.getByRole('img', { name: '×3' })).toBeVisible();
  await expect(page.locator('[data-entity="player"]')).toHaveAttribute('data-state', 'standing');
  await stayed();
});

test('Esc, P and losing focus pause, and resuming counts down', async ({ page }) => {
  await page.goto(FIRST);
  await expect(screen(page, 'menu')).toBeVisible();
  await page.keyboard.press('Enter');
  const ways = [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('KeyP'),
    () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  ];
  for (const pause of ways) {
    await runUntil(page, screen(page, 'play'));
    await pause();
    await expect(screen(page, 'pause')).toContainText('Paused');
    const time = await runTime(page).getAttribute('aria-label');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('status')).toHaveText(/^[321]$/);
    await expect(runTime(page)).toHaveAttribute('aria-label', time!);
  }
});

test('next level, back, level select and the hall need no page load', async ({ page }) => {
  await page.goto(FIRST);
  await expect(screen(page, 'menu')).toBeVisible();
  const stayed = await watchForPageLoad(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(page).toHaveURL(/\/play\/pizza\/02-/);
  await expect(screen(page, 'play')).toBeVisible();

  await page.goBack();
  await expect(screen(page, 'menu')).toContainText('First Order');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Level select' }).click();
  await expect(page.getByRole('heading', { name: 'The Town' })).toBeVisible();
  await page.getByRole('link', { name: 'Statecade' }).click();
  await expect(page.getByRole('heading', { name: 'Pick a cabinet' })).toBeVisible();
  await stayed();
});

test('a campaign can be left and continued, and R costs a life in it', async ({ page }) => {
  await page.goto('/play/pizza/campaign');
  await expect(screen(page, 'menu')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(runTime(page)).not.toHaveAttribute('aria-label', '0:00.00');
  await page.keyboard.press('KeyR');
  await runUntil(page, page.getByRole('img', { name: '×2' }));
  await page.keyboard.press('Escape');
  const time = await runTime(page).getAttribute('aria-label');

  await page.reload();
  await expect(screen(page, 'menu')).toContainText(`waiting at ${time}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: '×2' })).toBeVisible();
  await runUntil(page, screen(page, 'play'));

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(page.getByRole('img', { name: '×3' })).toBeVisible();
});

test('?demo plays the stored solution at once, and ranks nothing', async ({ page }) => {
  await page.goto(`${FIRST}?demo`);
  await expect(screen(page, 'play')).toBeVisible();
  await runUntil(page, screen(page, 'victory'));
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  await page.getByRole('button', { name: 'Play it yourself' }).click();
  await expect(screen(page, 'menu')).toContainText('none yet');
});

test('an unknown game or level is a 404 with a way back', async ({ page }) => {
  for (const path of ['/games/pong', '/play/pizza/99-nowhere', '/leaderboard/pizza/99-nowhere']) {
    expect((await page.goto(path))?.status()).toBe(404);
    await expect(page.getByRole('link', { name: 'Back to the hall' })).toBeVisible();
  }
});

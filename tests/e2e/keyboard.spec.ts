import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { openSettings, player, runTime, screen, startPlaying } from './support/player';

const LEVEL = '/play/pizza/01-first-order';
const facing = async (page) =>
  Math.sign(Number(/\((\S+)/.exec(await player(page).getAttribute('transform'))[1]));

test('keys work by their place, and are labelled as the layout has them', async ({ page }) => {
  await startPlaying(page, LEVEL);
  await page.dispatchEvent('body', 'keydown', { code: 'KeyA', key: 'q' });
  await expect.poll(() => facing(page)).toBe(-1);
  await expect(page.locator('dl > div', { hasText: 'Left' })).toHaveText('Left←Q');
});

test('of opposite directions the later wins, and no key sticks', async ({ page }) => {
  await startPlaying(page, LEVEL);
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => facing(page)).toBe(-1);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => facing(page)).toBe(1);
  // After Cmd-Tab, macOS reports only that Cmd came up.
  await page.keyboard.press('Meta');
  await expect(player(page)).toHaveAttribute('data-state', 'standing');

  await page.dispatchEvent('body', 'keydown', { code: 'KeyD', key: 'd' });
  await expect(player(page)).toHaveAttribute('data-state', 'running');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.getByRole('button', { name: 'Resume' }).click();
  await runUntil(page, screen(page, 'play'));
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
});

test('keys that scroll are kept from the page in play, and shortcuts are not', async ({ page }) => {
  await startPlaying(page, '/play/invaders/campaign');
  const isKept = (init) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
        ),
      init,
    );
  for (const code of ['Space', 'ArrowLeft', 'ArrowDown', 'PageDown'])
    expect(await isKept({ code })).toBe(true);
  for (const init of [
    { code: 'KeyR', ctrlKey: true },
    { code: 'ArrowLeft', altKey: true },
    { code: 'F5' },
    { code: 'Tab' },
  ]) {
    expect(await isKept(init)).toBe(false);
  }
});

test('a key is rebound for one game, and a conflict is shown until it is settled', async ({
  page,
}) => {
  await openSettings(page);
  const keys = page.getByRole('region', { name: 'Keys' });
  const add = async (control, key) => {
    await keys.getByRole('button', { name: `Add a key to ${control}` }).click();
    await page.keyboard.press(key);
  };
  await add('Left', 'KeyR');
  await expect(keys.getByRole('status')).toHaveText('R restarts every game, so it cannot be used.');
  await add('Left', 'Space');
  await expect(keys.getByRole('status')).toContainText('Space is bound to Left and Jump');
  await keys.getByRole('button', { name: 'Remove Space from Jump' }).click();
  await expect(keys.getByRole('status')).toBeEmpty();

  await startPlaying(page, LEVEL);
  await page.keyboard.down('Space');
  await expect.poll(() => facing(page)).toBe(-1);
  await page.goto('/games/invaders');
  await expect(page.locator('dl > div', { hasText: 'Fire' })).toContainText('Space');
});

test.describe("on Playwright's clock", () => {
  test.use({ realClock: true });

  test('a tab that is hidden for a minute comes back paused, where it was', async ({ page }) => {
    await page.clock.install();
    await startPlaying(page, LEVEL);
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value);
    await setHidden(true);
    await expect(screen(page, 'pause')).toBeVisible();
    const time = await runTime(page).getAttribute('aria-label');
    await page.clock.fastForward(60_000);
    await setHidden(false);
    await page.clock.runFor(500);
    await expect(screen(page, 'pause')).toBeVisible();
    await expect(runTime(page)).toHaveAttribute('aria-label', time);
  });
});

test('the keyboard alone goes from the hall to the board, and a name drives nothing', async ({
  page,
}) => {
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (
      let press = 0;
      press < 40 && !(await target.evaluate((it) => it.matches(':focus')));
      press++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(target).toHaveCSS('outline-style', 'solid');
    await page.keyboard.press('Enter');
  };
  await page.goto('/');
  await tabTo(page.getByRole('link', { name: 'Play Jumping Windows' }));
  await expect(page.getByRole('button', { name: 'Start' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowRight');
  await runUntil(page, screen(page, 'victory'));
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.up('ArrowRight');
  await expect(page.locator('p[aria-live]')).toHaveText('You won: 0 jumps');
  await page.keyboard.type('warp rad');
  await page.keyboard.press('Enter');
  await expect(screen(page, 'victory')).toContainText('Verified. warp rad is #');
  await tabTo(page.getByRole('link', { name: 'Leaderboard' }));
  await expect(page.locator('tr[aria-current]')).toContainText('warp rad');
});

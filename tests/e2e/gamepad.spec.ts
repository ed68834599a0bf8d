import { TRAILING_PRESS_MS } from '@/lib/browser/input/use-pad';
import { runTicks, runUntil, withFramesHeld } from './support/clock';
import { expect, test } from './support/fixtures';
import { openSettings, player, screen } from './support/player';

const BUTTONS = { A: 0, B: 1, R: 5, Back: 8, Start: 9, up: 12, down: 13, left: 14, right: 15 };

/** A pad that the test works, which is plugged in once the page is open. */
async function plugIn(page, { mapping = 'standard', axes = [0, 0, 0, 0] } = {}) {
  await page.evaluate(
    (layout) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
      window.pad = { id: 'Test pad', index: 1, buttons, ...layout };
      window.polls = 0;
      navigator.getGamepads = () => (window.polls++, [null, window.pad]);
      dispatchEvent(new Event('gamepadconnected'));
    },
    { mapping, axes },
  );
  // The page is listening once it reads the pad every frame.
  const pollsAfterFrames = async () => {
    await runTicks(page, 30);
    return page.evaluate(() => window.polls);
  };
  await expect.poll(pollsAfterFrames, { intervals: [50] }).toBeGreaterThan(20);
  /** Each button is down for one tick, so that a slow machine cannot make it repeat. */
  const press = async (...names) => {
    for (const name of names) {
      await page.evaluate((place) => {
        for (const pressed of [true, false]) {
          window.pad.buttons[place] = { pressed };
          window.testClock.runTicks(1);
        }
      }, BUTTONS[name]);
    }
  };
  const lean = (axis, value) =>
    page.evaluate(([axis, value]) => (window.pad.axes[axis] = value), [axis, value]);

  /** Steers the focus to a target as a player would, by where it is on the screen. */
  async function choose(target) {
    await expect(target).toBeVisible();
    for (let step = 0; step < 30; step++) {
      const way = await target.evaluate((goal) => {
        const [to, from] = [goal, document.activeElement].map((each) =>
          each.getBoundingClientRect(),
        );
        if (goal === document.activeElement) return null;
        if (to.top >= from.bottom || to.bottom <= from.top)
          return to.top > from.top ? 'down' : 'up';
        return to.left > from.left ? 'right' : 'left';
      });
      if (!way) break;
      await press(way);
    }
    await expect(target).toBeFocused();
  }
  return { press, lean, choose };
}

test('a gamepad alone goes from the hall to a claimed name on the board', async ({ page }) => {
  await page.goto('/');
  const pad = await plugIn(page);
  await pad.choose(page.getByRole('link', { name: 'Play Jumping Windows' }));
  await pad.press('A');
  await expect(screen(page, 'menu')).toContainText('Press A');
  await expect(page.locator('dl > div', { hasText: 'Window' })).toHaveText('WindowRight stick');
  await pad.press('A');

  await pad.lean(2, 1);
  await expect(page.locator('[data-entity=window]')).toHaveAttribute('data-state', /mov|drag|jam/);
  await pad.lean(2, 0);
  await pad.lean(0, 1);
  await runUntil(page, screen(page, 'victory'));
  await expect(screen(page, 'victory')).toContainText('0 jumps');
  await pad.lean(0, 0);

  // A press that follows hard on play is taken for part of it.
  await page.waitForTimeout(TRAILING_PRESS_MS);
  await pad.press('A');
  const letters = page.getByRole('dialog', { name: /Your name/ });
  for (const name of ['M', 'O', 'Done']) {
    await pad.choose(letters.getByRole('button', { name, exact: true }));
    await pad.press('A');
  }
  await expect(page.getByRole('status')).toContainText('Verified. MO is #');
  await pad.choose(page.getByRole('button', { name: 'Claim this name' }));
  await pad.press('A');
  await expect(page.getByLabel('Your recovery code')).toBeVisible();
  // Neither a restart nor going back may lose the code.
  await pad.press('Back', 'B');
  for (const name of ['I have saved it', 'Yes, make it mine']) {
    await pad.choose(page.getByRole('button', { name }));
    await pad.press('A');
  }
  await expect(page.getByRole('dialog', { name: 'Your account' })).toHaveCount(0);
  await pad.choose(page.getByRole('link', { name: 'Leaderboard' }));
  await pad.press('A');
  await expect(page.locator('tr[aria-current]')).toContainText('MO');
  await pad.press('B');
  await expect(screen(page, 'menu')).toBeVisible();
});

test('a pad with its d-pad on axes plays, and unplugging it pauses', async ({ page }) => {
  await page.goto('/play/pizza/01-first-order');
  await expect(screen(page, 'menu')).toBeVisible();
  const pad = await plugIn(page, { mapping: '', axes: [0.1, 0, -1, 0, 0, -1, 0, 0] });
  await pad.press('A');
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
  await pad.lean(6, 1);
  await expect(player(page)).toHaveAttribute('data-state', 'running');

  await page.evaluate(() => {
    navigator.getGamepads = () => [];
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  await expect(screen(page, 'pause')).toBeVisible();
  await page.keyboard.press('Enter');
  await runUntil(page, screen(page, 'play'));
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
});

test('a gamepad works the settings', async ({ page }) => {
  await openSettings(page);
  const pad = await plugIn(page);
  await pad.choose(page.getByLabel('Music'));
  await pad.press('left', 'left');
  await expect(page.getByLabel('Music')).toHaveValue('90');
  await pad.choose(page.getByLabel('Motion'));
  await pad.press('right');
  await expect(page.getByLabel('Motion')).toHaveValue('reduced');
});

test('a shoulder button dashes, on a map that grants the dash', async ({ page }) => {
  await page.goto('/play/pizza/13-night-ferry');
  await expect(screen(page, 'menu')).toBeVisible();
  const { press } = await plugIn(page);
  await press('A');
  await expect(screen(page, 'play')).toBeVisible();
  await withFramesHeld(page, async () => {
    await press('R');
    await expect(player(page)).toHaveAttribute('data-state', 'skimming');
  });
});

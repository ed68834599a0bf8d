import { GAME_IDS, loadGame } from '@/lib/games';
import { runTicks, runUntil, withFramesHeld } from './support/clock';
import { shippedLevels } from '@/tests/support/shipped';
import { expect, test } from './support/fixtures';
import { player, runTime, screen } from './support/player';

/** What a phone's browser leaves of its screen. */
const PORTRAIT = { width: 390, height: 664 };
const LANDSCAPE = { width: 750, height: 342 };
const UPRIGHT = [PORTRAIT, { width: 360, height: 640 }, { width: 375, height: 553 }];

test.use({ viewport: PORTRAIT, hasTouch: true, isMobile: true });

const control = (page, name) => page.locator(`[data-touch="${name}"]`);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. Each call gives where every thumb now is, by its number. */
async function thumbsOn(page) {
  const browser = await page.context().newCDPSession(page);
  let before = 0;
  return async (...points) => {
    const type =
      points.length === 0 ? 'touchEnd' : points.length > before ? 'touchStart' : 'touchMove';
    before = points.length;
    await browser.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  };
}

async function start(page, path) {
  await page.goto(path);
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await expect(screen(page, 'play')).toBeVisible();
}

test('two thumbs run and jump, and one slides between directions', async ({ page }) => {
  await start(page, '/play/pizza/01-first-order');
  const touch = await thumbsOn(page);
  const [left, right, jump] = await Promise.all(
    ['left', 'right', 'jump'].map((name) => centreOf(control(page, name))),
  );
  await touch(right);
  await expect(player(page)).toHaveAttribute('data-state', 'running');
  await touch(left);
  await expect(player(page)).toHaveAttribute('transform', /^matrix\(-/);
  await touch(left, jump);
  await expect(page.locator('[data-held=true]')).toHaveCount(2);
  await expect(player(page)).not.toHaveAttribute('data-state', /running|standing/);
  await touch();
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
});

test('one thumb rolls from dash to jump for a long jump, and then jumps off a wall', async ({
  page,
}) => {
  await start(page, '/play/pizza/14-container-yard');
  const touch = await thumbsOn(page);
  const [right, jump, dash] = await Promise.all(
    ['right', 'jump', 'dash'].map((name) => centreOf(control(page, name))),
  );
  const hold = async (ticks, state, ...thumbs) => {
    await touch(...thumbs);
    await expect(page.locator('[data-held=true]')).toHaveCount(thumbs.length);
    await runTicks(page, ticks);
    await expect(player(page)).toHaveAttribute('data-state', state);
  };
  await withFramesHeld(page, async () => {
    await hold(6, 'running', right);
    await hold(6, 'skimming', right, dash);
    await touch(right, jump);
    await expect(control(page, 'jump')).toHaveAttribute('data-held', 'true');
    await hold(30, 'falling', right, jump);
    // A long jump has reached the wall 14 tiles on, where a plain one would be 4 tiles short.
    await hold(24, 'running', right, jump);
    await touch();
    await hold(4, 'running', right);
    await hold(10, 'rising', right, jump);
    await touch();
    await hold(2, /braking|falling/, right);
    await hold(6, 'kicking', right, jump);
    await expect(player(page)).toHaveAttribute('transform', /^matrix\(-/);
  });
});

test('one tap is one jump, a slide drags the window, and no gesture zooms or selects', async ({
  page,
}) => {
  await start(page, '/play/windows/01-hello-world');
  const touch = await thumbsOn(page);
  const jump = await centreOf(control(page, 'jump'));
  await control(page, 'jump').tap();
  await expect(page.getByRole('img', { name: /^jumps 1/i })).toBeVisible();
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
  await expect(page.getByRole('img', { name: /^jumps 1/i })).toBeVisible();

  const frame = page.locator('[data-entity=window]');
  const { y } = await frame.boundingBox();
  await touch(jump);
  await touch({ ...jump, y: jump.y + 40 });
  await expect.poll(async () => (await frame.boundingBox()).y).not.toBe(y);
  await touch();

  const browser = await page.context().newCDPSession(page);
  for (const point of [jump, await centreOf(page.getByRole('heading', { level: 1 }))]) {
    await browser.send('Input.synthesizeTapGesture', {
      ...point,
      tapCount: 2,
      gestureSourceType: 'touch',
    });
    await browser.send('Input.synthesizeTapGesture', {
      ...point,
      duration: 900,
      gestureSourceType: 'touch',
    });
  }
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
    1,
    '',
  ]);
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
});

test('Pause and Restart take a tap while the other thumb is on the d-pad', async ({ page }) => {
  await start(page, '/play/giselda/campaign');
  const browser = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const thumb = { ...(await centreOf(control(page, 'left'))), id: 0 };
  await send('touchStart', thumb);
  async function tapWithOtherThumb(name) {
    const other = { ...(await centreOf(page.getByRole('button', { name, exact: true }))), id: 1 };
    await send('touchStart', thumb, other);
    await send('touchEnd', other);
  }
  await tapWithOtherThumb('Restart');
  await expect(page.getByRole('dialog')).toContainText('It costs one of your 3 lives');
  await tapWithOtherThumb('Spend a life');
  await expect(player(page)).toHaveAttribute('data-state', 'dying');
  await tapWithOtherThumb('Pause');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('a direction is let go when a key takes over from the thumb that held it', async ({
  page,
}) => {
  await start(page, '/play/pizza/01-first-order');
  const touch = await thumbsOn(page);
  await touch(await centreOf(control(page, 'right')));
  await expect(player(page)).toHaveAttribute('data-state', 'running');
  await page.keyboard.press('ShiftLeft');
  await expect(player(page)).toHaveAttribute('data-state', 'standing');
});

test('touch alone goes from the hall to a name on the board', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Play Jumping Windows' }).tap();
  await expect(screen(page, 'menu')).toContainText('Tap Start');
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  await page.getByRole('button', { name: 'Full screen' }).tap();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).tap();
  const touch = await thumbsOn(page);
  await touch(await centreOf(control(page, 'right')));
  await runUntil(page, screen(page, 'victory'));
  await touch();
  await page.getByLabel('Your name').tap();
  await page.keyboard.insertText('Thumbs');
  await page.getByRole('button', { name: 'Submit' }).tap();
  await expect(page.getByRole('status')).toContainText('Verified. Thumbs is #');
  await expect(control(page, 'jump')).toBeAttached();
});

async function levelWithEveryButton(gameId) {
  const game = await loadGame(gameId);
  const levels = await shippedLevels(gameId);
  return levels.find(({ course }) => !game.unusedButtons?.(course).length).id;
}

for (const id of GAME_IDS) {
  test(`${id} fits a phone either way up, clear of its notch`, async ({ page }) => {
    const { about } = await loadGame(id);
    await start(page, `/play/${id}/${await levelWithEveryButton(id)}`);
    const browser = await page.context().newCDPSession(page);
    for (const [size, insets] of [
      [PORTRAIT, { top: 47, bottom: 34, left: 0, right: 0 }],
      ...UPRIGHT.slice(1).map((size) => [size, { top: 0, bottom: 0, left: 0, right: 0 }]),
      [LANDSCAPE, { top: 0, bottom: 21, left: 47, right: 47 }],
    ]) {
      await page.setViewportSize(size);
      await browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await expect(async () => {
        const restart = page.getByRole('button', { name: 'Restart' });
        const controls = about.controls.flatMap(({ button }) =>
          button ? control(page, button) : [],
        );
        for (const target of [...controls, restart]) {
          const { x, y, width, height } = await target.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
          const margins = [
            x - insets.left,
            y - insets.top,
            size.width - insets.right - x - width,
            size.height - insets.bottom - y - height,
          ];
          expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
        }
        const [from, action] = [
          await centreOf(restart),
          await centreOf(controls.findLast(Boolean)),
        ];
        expect(Math.hypot(from.x - action.x, from.y - action.y)).toBeGreaterThan(150);
        expect((await player(page).boundingBox()).width).toBeGreaterThanOrEqual(12);
        await expect(player(page)).toBeInViewport();
        await expect(runTime(page)).toBeInViewport();
      }).toPass({ timeout: 5000 });
    }
  });
}

async function expectOnEach(page, sizes, parts) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.9 });
  }
}

test('an upright phone shows Vault Runner’s floor plan', async ({ page }) => {
  await start(page, '/play/runner/campaign');
  await expectOnEach(page, UPRIGHT, [page.getByRole('img', { name: /floor plan/i })]);
});

test('a phone shows Jumping Windows’ whole desk, its lesson and the campaign’s total', async ({
  page,
}) => {
  await start(page, '/play/windows/campaign');
  const total = page.getByRole('img', { name: 'Total 0' });
  await expectOnEach(page, UPRIGHT, [page.locator('[class*=overview]'), total]);
  await expectOnEach(page, [...UPRIGHT, LANDSCAPE], [page.getByRole('note'), total]);
});

test('Giselda keeps its HUD on the smallest phone', async ({ page }) => {
  await start(page, '/play/giselda/campaign');
  await expectOnEach(page, [{ width: 320, height: 500 }], [runTime(page)]);
});

test('every button of the editor’s bar is on a narrow screen', async ({ page }) => {
  await page.goto('/editor/invaders');
  const buttons = ['Undo', 'Open', 'Save', 'Share', 'Publish', 'Test play'].map((name) =>
    page.getByRole('button', { name, exact: true }),
  );
  await expectOnEach(page, [...UPRIGHT, { width: 320, height: 500 }], buttons);
});

/** Puzzles won with their stored solutions on each kind of device. Each resizes in its own way. */

import type { Page } from '@playwright/test';
import { dragOf, LEFT, parseInputs, RIGHT } from '@/lib/engine/input';
import { BUTTONS, JUMP, RESIZE } from '@/lib/games/windows/buttons';
import { runTicks, skipWait, withFramesHeld } from './support/clock';
import { expect, test } from './support/fixtures';
import { screen, storedInputs } from './support/player';

const RESIZING = '27-rising-damp';
const OTHERS = {
  keys: '19-three-hands',
  mouse: '21-doorstop',
  pad: '34-skip-ad',
  thumbs: '15-behind-you',
};

async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where a pointer ends that drags from a point, for one hold. It goes a little further than it must. */
async function dragged(page: Page, from, { input, ticks }) {
  const svg = page.locator('[data-entity=window]');
  const scale = await svg.evaluate((window: SVGGElement) => window.getScreenCTM().a);
  const [dx, dy] = dragOf(input).map((pixels) => pixels * (ticks + 0.05) * scale);
  return { x: from.x + dx, y: from.y + dy };
}

const hasDrag = (input) => dragOf(input).some(Boolean);

function keysFor(page: Page, keysOf: (input: number) => Record<string, unknown>) {
  const down = new Set<string>();
  return async (input) => {
    for (const [key, isWanted] of Object.entries(keysOf(input))) {
      if (isWanted && !down.has(key)) await page.keyboard.down(key).then(() => down.add(key));
      if (!isWanted && down.delete(key)) await page.keyboard.up(key);
    }
  };
}

const walking = (input) => ({
  ArrowLeft: input & LEFT,
  ArrowRight: input & RIGHT,
  Space: input & JUMP,
});

/** Each gives a function that does what one hold asks. */
const DEVICES = {
  async keys(page: Page) {
    const press = keysFor(page, (input) => {
      const [dx, dy] = dragOf(input);
      return {
        ...walking(input),
        ShiftLeft: input & RESIZE,
        KeyA: dx < 0,
        KeyD: dx > 0,
        KeyW: dy < 0,
        KeyS: dy > 0,
      };
    });
    return ({ input }) => press(input);
  },

  async mouse(page: Page) {
    const press = keysFor(page, walking);
    return async (hold) => {
      await page.mouse.up();
      await press(hold.input);
      if (!hasDrag(hold.input)) return;
      const from = hold.input & RESIZE ? await centreOf(page, '[data-corner]') : { x: 500, y: 350 };
      const to = await dragged(page, from, hold);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
    };
  },

  async pad(page: Page) {
    const lean = (axes, pressed) =>
      page.evaluate(
        ([axes, pressed]) => {
          const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: !!pressed[place] }));
          navigator.getGamepads = () => [
            { id: 'Test pad', index: 0, mapping: 'standard', axes, buttons },
          ];
          dispatchEvent(new Event('gamepadconnected'));
        },
        [axes, pressed],
      );
    await lean([0, 0, 0, 0], []);
    // The page is listening once it names the pad's buttons, which takes one press.
    await expect(async () => {
      await lean([0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
      await runTicks(page, 2);
      await lean([0, 0, 0, 0], []);
      await runTicks(page, 2);
      await expect(page.getByText('Right stick')).toBeVisible({ timeout: 100 });
    }).toPass();
    return ({ input }) =>
      lean(
        [(input & RIGHT ? 1 : 0) - (input & LEFT), 0, ...dragOf(input).map(Math.sign)],
        [input & JUMP, input & RESIZE],
      );
  },

  async thumbs(page: Page) {
    const browser = await page.context().newCDPSession(page);
    const down = new Map();
    const send = (type, touchPoints) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    async function put(id, point) {
      const before = down.get(id);
      if (before?.x === point.x && before.y === point.y) return;
      down.set(id, { ...point, id });
      if (!before) return send('touchStart', [...down.values()]);
      // The browser holds a move back until its next real frame.
      await page.evaluate(() => {
        window.moved = new Promise((heard) =>
          addEventListener('pointermove', () => heard(true), { once: true }),
        );
      });
      await send('touchMove', [...down.values()]);
      await page.evaluate(() => window.moved);
    }
    async function lift(id) {
      if (down.has(id)) await send('touchEnd', [down.get(id)]);
      down.delete(id);
    }
    const control = (name) => centreOf(page, `[data-touch=${name}]`);
    return async (hold) => {
      const { input } = hold;
      if (input & (LEFT | RIGHT)) await put(0, await control(input & LEFT ? 'left' : 'right'));
      else await lift(0);
      if (input & JUMP) return put(1, await control('jump'));
      if (!hasDrag(input)) return lift(1);
      if (!down.has(1)) await put(1, input & RESIZE ? await control('resize') : { x: 180, y: 200 });
      await put(1, await dragged(page, down.get(1), hold));
    };
  },
};

for (const [device, takeUp] of Object.entries(DEVICES)) {
  test.describe(`by ${device}`, () => {
    if (device === 'thumbs')
      test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

    for (const level of [RESIZING, OTHERS[device]]) {
      test(`${level} is won`, async ({ page }) => {
        await page.goto(`/play/windows/${level}`);
        await withFramesHeld(page, async () => {
          const start = page.getByRole('button', { name: 'Start', exact: true });
          await (device === 'thumbs' ? start.tap() : start.click());
          await expect(screen(page, 'play')).toBeVisible();
          const act = await takeUp(page);
          for (const hold of parseInputs(storedInputs('windows', level), BUTTONS.names)) {
            await act(hold);
            await runTicks(page, hold.ticks);
          }
          await runTicks(page, 10);
          await skipWait(page, 1000);
        });
        await expect(screen(page, 'victory')).toBeVisible();
      });
    }
  });
}

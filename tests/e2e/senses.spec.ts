import { SLOW } from '@/tests/support/size';
import { runTicks } from './support/clock';
import { expect, test } from './support/fixtures';
import { openSettings, player, screen, startPlaying } from './support/player';

const LEVEL = '/play/pizza/01-first-order';

for (const deviceScaleFactor of [1.1, 1.25, 2.625]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1111, height: 703 } });

    test('the ground has no seams', SLOW, async ({ page }) => {
      await startPlaying(page, `${LEVEL}?demo`);
      await runTicks(page, 72);
      await page.keyboard.press('Escape');
      await page.addStyleTag({ content: '[class*=front], [data-distant] { display: none }' });
      const stage = page.locator('[class*=holder] > div');
      const { x, y, width, height } = await stage.boundingBox();
      // Whatever shows the sky through it changes with the sky's colour.
      const under = async (sky, top) => {
        await stage.evaluate((element, sky) => (element.style.background = sky), sky);
        return page.screenshot({ clip: { x: x + 2, y: top, width: width - 4, height: 44 } });
      };
      const showsSky = async (top) => !(await under('#f0f', top)).equals(await under('#0f0', top));
      expect([await showsSky(y + height / 4), await showsSky(y + height - 46)]).toEqual([
        true,
        false,
      ]);
    });
  });
}

/** Notes each audio context that the page makes, and counts the notes that it starts. */
const listen = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], notes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
const notes = (page) => page.evaluate(() => window.notes);

test('sound starts with the first gesture, and comes back after an interruption', async ({
  page,
}) => {
  await listen(page);
  await startPlaying(page, LEVEL);
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
  for (const interruption of ['suspend', 'close']) {
    await page.evaluate((name) => window.contexts.at(-1)[name](), interruption);
    const before = await notes(page);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => notes(page)).toBeGreaterThan(before + 2);
  }
});

test('sound asks to be heard with a phone’s silent switch on', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  await startPlaying(page, LEVEL);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
});

test('music can be silenced while effects play on', async ({ page }) => {
  await listen(page);
  await openSettings(page);
  await page.getByLabel('Music').fill('0');
  await startPlaying(page, LEVEL);
  await page.waitForTimeout(1000);
  expect(await notes(page)).toBe(0);
  await page.keyboard.press('Space');
  await expect.poll(() => notes(page)).toBeGreaterThan(0);
});

test('the game plays in a browser that has no audio', async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await startPlaying(page, LEVEL);
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press('Space');
  await expect(player(page)).toHaveAttribute('data-state', 'running');
  await expect(screen(page, 'play')).toBeVisible();
});

test('motion follows the system until it is set, and high contrast dims the scenery', async ({
  page,
}) => {
  const root = page.locator('html');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openSettings(page);
  await expect(root).toHaveAttribute('data-reduced-motion');
  await page.getByLabel('Motion').selectOption('Full');
  await expect(root).not.toHaveAttribute('data-reduced-motion');
  await page.getByLabel('High contrast').check();
  await startPlaying(page, LEVEL);
  await expect(page.locator('[data-distant]').first()).toHaveCSS('opacity', '0.2');
});

import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { openSite } from '@/tests/e2e/support/site';
import { shippedLevels } from '@/tests/support/shipped';
import { BROWSERS } from './browsers';

const PATIENCE = { timeout: 30_000, interval: 200 };

let site;
beforeAll(async () => {
  site = await openSite();
});
afterAll(() => site.close());

describe.each(Object.keys(BROWSERS))('%s', (name) => {
  let browser;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
    return () => browser.close();
  });

  const ask = (selector, question) =>
    browser.evaluate(`document.querySelector(${JSON.stringify(selector)})?.${question}`);
  const reach = (screen) =>
    expect.poll(() => ask('[data-screen]', 'dataset.screen'), PATIENCE).toBe(screen);

  async function press(key) {
    await browser.keyDown(key);
    await browser.keyUp(key);
  }

  async function start(path) {
    await browser.goto(site.url + path);
    await reach('menu');
    await vi.waitFor(async () => {
      await press('Enter');
      expect(await ask('[data-screen]', 'dataset.screen')).toBe('play');
    }, PATIENCE);
  }

  test.each(GAME_IDS)('%s starts, moves on the keys and pauses', async (game) => {
    await start(`/play/${game}/${(await catalogue(game)).levels[0].id}`);
    const left = () => ask('[data-entity=player]', 'getBoundingClientRect().left');
    const before = await left();
    await browser.keyDown('ArrowRight');
    await expect.poll(left, PATIENCE).toBeGreaterThan(before + 10);
    await browser.keyUp('ArrowRight');
    await press('Escape');
    await reach('pause');
  });

  /** Whether a still picture of the page changes when the sprites that match lose their filter. */
  async function showsFilter(selector) {
    async function addStyle(css) {
      await browser.evaluate(
        `document.head.insertAdjacentHTML('beforeend', '<style>${css}</style>')`,
      );
      // WebKit's screenshot is of the last frame that it painted.
      await browser.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
      );
    }
    await addStyle('[class*=front] { display: none } * { animation: none !important }');
    let still;
    await vi.waitFor(async () => {
      const earlier = still;
      still = await browser.screenshot();
      expect(still === earlier).toBe(true);
    }, PATIENCE);
    await addStyle(`${selector} { filter: none !important }`);
    return (await browser.screenshot()) !== still;
  }

  test('a ghost is drawn pale, and high contrast outlines the player', async () => {
    await start('/play/pizza/01-first-order');
    await press('Escape');
    await reach('pause');
    expect(await showsFilter('[data-entity=nothing]')).toBe(false);
    await browser.evaluate(`document.documentElement.toggleAttribute('data-high-contrast')`);
    expect(await showsFilter('[data-entity=player]')).toBe(true);

    const [{ replay }] = await shippedLevels('pizza');
    const body = JSON.stringify({ name: 'Ada', replay });
    // It is flagged as a copy, and so is not the record.
    const { id } = await (await fetch(`${site.url}/api/scores`, { method: 'POST', body })).json();
    await start(`/play/pizza/01-first-order?ghost=${id}`);
    await new Promise((resolve) => setTimeout(resolve, 600));
    await press('Escape');
    await reach('pause');
    expect(await showsFilter('[data-entity=ghost]')).toBe(true);
  });
});

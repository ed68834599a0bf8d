import { createServer } from 'node:http';
import { once } from 'node:events';
import { SLOW } from '@/tests/support/size';
import { expect, INSECURE_HOST, test } from './support/fixtures';

test.use({ realClock: true });

/** Runs in every frame: storage and cookies throw, as they do where third parties' are blocked. */
function blockStorage() {
  const refuse = {
    get: () => {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  };
  if (parent === window) return;
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
    Object.defineProperty(window, name, refuse);
  Object.defineProperty(document, 'cookie', refuse);
}

/** Shows some HTML in a long page on another origin, where only its top is in view. */
async function showInBlog(page, html) {
  const blog = createServer((_, answer) =>
    answer
      .setHeader('Content-Type', 'text/html')
      .end(
        `<meta name=viewport content="width=device-width"><body style="margin: 0; padding: 200px 0 3000px">${html}`,
      ),
  ).listen(0, '127.0.0.1');
  await once(blog, 'listening');
  await page.context().addInitScript(blockStorage);
  await page.goto(`http://${INSECURE_HOST}:${blog.address().port}`);
  blog.close();
  return page.frameLocator('iframe');
}

async function snippetFrom(page) {
  await page.goto('/play/windows/01-hello-world');
  await page.getByRole('button', { name: 'Share' }).click();
  return page.getByLabel('HTML to embed').inputValue();
}

const scrolled = (page) => page.evaluate(() => scrollY);

test('a level plays by keys in another site’s page, never scrolls it, and links back', async ({
  page,
  context,
}) => {
  const frame = await showInBlog(page, await snippetFrom(page));
  await expect(frame.locator('[data-screen=menu]')).toBeVisible();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  await page.mouse.click(20, 220);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('PageDown', 'End', 'Space', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter');
  await expect(frame.locator('[data-screen=play]')).toBeVisible();
  await press('ArrowDown', 'PageDown');
  await page.keyboard.down('ArrowRight');
  await expect(frame.locator('[data-screen=victory]')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await press('ArrowDown', 'PageDown', 'End');
  await expect(frame.getByRole('alert').filter({ hasText: /\w/ })).toHaveCount(0);
  expect(await scrolled(page)).toBe(0);

  const opening = context.waitForEvent('page');
  await frame.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(await opening).toHaveURL(/\/leaderboard\/windows\/01-hello-world$/);
  await expect(frame.locator('[data-screen=victory]')).toBeVisible();
});

test('it plays by gamepad', SLOW, async ({ page }) => {
  const frame = await showInBlog(page, await snippetFrom(page));
  const menu = frame.locator('[data-screen=menu]');
  const hold = (button) =>
    frame.locator('html').evaluate((_, down) => {
      const buttons = Array.from({ length: 17 }, (__, place) => ({ pressed: place === down }));
      navigator.getGamepads = () => [
        { id: 'Pad', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons },
      ];
      dispatchEvent(new Event('gamepadconnected'));
    }, button);
  await expect(menu).toBeVisible();
  await expect(async () => {
    for (const button of [-1, 0]) await hold(button).then(() => page.waitForTimeout(200));
    expect(await menu.count()).toBe(0);
  }).toPass();
  await hold(15);
  await expect(frame.locator('[data-screen=victory]')).toBeVisible();
  expect(await scrolled(page)).toBe(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 760 }, hasTouch: true, isMobile: true });

  test('it plays by touch, and a swipe on it leaves the page still', SLOW, async ({ page }) => {
    const frame = await showInBlog(page, await snippetFrom(page));
    await frame.getByRole('button', { name: 'Start', exact: true }).tap();
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const from of [240, 450, 750]) {
      await touch('touchStart', { x: 185, y: from });
      for (let step = 1; step <= 5; step++)
        await touch('touchMove', { x: 185, y: from - 30 * step });
      await touch('touchEnd');
    }
    await frame.getByRole('button', { name: 'Restart' }).tap();
    const { x, y } = await frame.locator('[data-touch=right]').boundingBox();
    await touch('touchStart', { x: x + 30, y: y + 30 });
    await expect(frame.locator('[data-screen=victory]')).toBeVisible();
    expect(await scrolled(page)).toBe(0);
  });
});

test('no other page can be framed', async ({ page, site }) => {
  const refusal = page.waitForEvent('console', (message) => /frame-ancestors/.test(message.text()));
  const frame = await showInBlog(
    page,
    `<iframe src="${site.url}/play/windows/01-hello-world"></iframe>`,
  );
  await refusal;
  await expect(frame.locator('[data-screen]')).toHaveCount(0);
});

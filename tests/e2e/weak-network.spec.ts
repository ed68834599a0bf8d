import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { SLOW } from '@/tests/support/size';
import { skipWait } from './support/clock';
import { expect, test as base } from './support/fixtures';
import { giveName, screen, winLevel } from './support/player';

/** The site, behind a network that can be made to accept requests and never answer them. */
const test = base.extend<{ network: { url: string; isStalled: boolean; recover(): void } }>({
  async network({ site }, use) {
    const proxy = createServer((incoming, outgoing) => {
      if (network.isStalled) return;
      const { method, headers } = incoming;
      const onward = request(site.url + incoming.url, { method, headers }, (answer) => {
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      });
      incoming.pipe(onward.on('error', () => outgoing.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const network = {
      url: `http://127.0.0.1:${proxy.address().port}`,
      isStalled: false,
      recover() {
        network.isStalled = false;
        proxy.closeAllConnections();
      },
    };
    await use(network);
    proxy.closeAllConnections();
    proxy.close();
  },
});

test.describe('with the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'games and own runs are reachable while the server hangs, and the page recovers',
    SLOW,
    async ({ page, network }) => {
      await page.goto(`${network.url}/settings`);
      await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 90_000 });
      await page.goto(network.url);
      network.isStalled = true;
      await page.getByRole('link', { name: 'Play Jumping Windows' }).click();
      await expect(screen(page, 'menu')).toBeVisible();
      await winLevel(page, 'windows', '01-hello-world', network.url);

      await page.goto(`${network.url}/leaderboard/windows/01-hello-world`);
      await expect(page.getByText('The server is out of reach')).toBeVisible();
      await expect(page.getByRole('table', { name: 'This device' })).toContainText('0 jumps');
      network.recover();
      await expect(page.getByRole('tab', { name: 'Everyone' })).toBeVisible();
    },
  );
});

test('a race whose ghost does not come starts without it', async ({ page, network }) => {
  await page.goto(`${network.url}/play/windows/01-hello-world`);
  await expect(screen(page, 'menu')).toBeVisible();
  await page.route('**/api/scores/**', () => undefined);
  const asked = page.waitForRequest('**/api/scores/**');
  await page.getByRole('button', { name: 'the record' }).click();
  await asked;
  await expect(page.getByRole('link', { name: 'Level select' })).toBeVisible();
  await skipWait(page, 8000);
  await expect(screen(page, 'menu')).toContainText('No ghost: The server is not answering');
});

test('a link whose page does not come says so, and can be given up', async ({ page, network }) => {
  await winLevel(page, 'windows', '01-hello-world', network.url);
  await giveName(page, 'Ada');
  network.isStalled = true;
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  const warning = page.getByText('The server is not answering');
  await expect(async () => {
    await skipWait(page, 4000);
    await expect(warning).toBeVisible({ timeout: 200 });
  }).toPass();
  await page.getByRole('button', { name: 'Stay here' }).click();
  await expect(warning).toBeHidden();
  network.recover();
  await page.keyboard.press('KeyR');
  await expect(screen(page, 'play')).toBeVisible();
});

test(
  'the hall’s demos stop for a chosen game, and go on if it is given up',
  SLOW,
  async ({ page, network }) => {
    await page.goto(network.url);
    await expect(page.getByText('Warming up')).toHaveCount(0, { timeout: 60_000 });
    const demo = page.locator('[data-entity=player]').first();
    const place = () => demo.getAttribute('transform');
    network.isStalled = true;
    await page.getByRole('link', { name: 'Play Invaders' }).click();
    const stay = page.getByRole('button', { name: 'Stay here' });
    await expect(stay).toBeVisible();
    const stopped = await place();
    await page.waitForTimeout(500);
    expect(await place()).toBe(stopped);
    await stay.click();
    await expect.poll(place).not.toBe(stopped);
  },
);

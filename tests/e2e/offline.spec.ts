import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { fullSize, RELEASE_ONLY, SLOW } from '@/tests/support/size';
import { expect, test } from './support/fixtures';
import { player, runTime, screen, startPlaying, watchForPageLoad } from './support/player';

test.use({ serviceWorkers: 'allow' });
test.setTimeout(180_000);

const untilCached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

test('after one visit games and editors work without the server', SLOW, async ({ page, site }) => {
  await page.goto('/play/pizza/01-first-order');
  await untilCached(page);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  const { usage } = await page.evaluate(() => navigator.storage.estimate());
  expect(usage).toBeLessThan(4_000_000);

  await site.restart(async () => {
    // The browser's own cache must not stand in for a file that the store lacks.
    await browser.send('Network.clearBrowserCache');
    await page.goto('/');
    await expect(player(page)).toHaveCount(GAME_IDS.length, { timeout: 60_000 });
    for (const id of fullSize ? GAME_IDS : GAME_IDS.slice(-1)) {
      const { about, levels } = await catalogue(id);
      await page.goto('/');
      await page.getByRole('link', { name: `Levels of ${about.title}` }).click();
      await page.getByRole('link', { name: levels[1].name, exact: true }).click();
      await expect(screen(page, 'menu')).toBeVisible();
      await page.goto(`/play/${id}/campaign?demo`);
      await expect(player(page)).toBeVisible();
      await expect(runTime(page)).not.toHaveAccessibleName('0:00.00');
      await page.goto(`/editor/${id}`);
      await page.getByRole('button', { name: 'Test play' }).click();
      await expect(screen(page, 'play')).toBeVisible();
    }
    // The solver is a worker, with scripts of its own.
    await page.goto('/editor/runner');
    await expect(page.getByRole('button', { name: 'Test play' })).toBeVisible();
    await page.keyboard.press('w');
    await expect(page.getByRole('button', { name: 'Watch the route' })).toBeVisible({
      timeout: 60_000,
    });
    await page.goto('/leaderboard');
    await expect(page.getByText('The server is out of reach')).toBeVisible();
  });
});

test(
  'a new release waits for the hall, and is never mixed with the old',
  RELEASE_ONLY,
  async ({ page, site }) => {
    const built = (await readFile('.next/statecade-sources', 'utf8')).slice(0, 16);
    // The same build under another fingerprint, and with other script names, is another release.
    let release = 'aaaaaaaaaaaaaaaa';
    const proxy = createServer(async ({ url, headers }, response) => {
      const tag = `chunks/${release.slice(0, 4)}`;
      const answer = await fetch(site.url + url.replace(tag, 'chunks'), {
        headers: { ...headers, 'if-none-match': '' },
      });
      const type = answer.headers.get('Content-Type') ?? '';
      const bytes = Buffer.from(await answer.arrayBuffer());
      const text = () =>
        String(bytes)
          .replaceAll(built, release)
          .replaceAll('static/chunks/', `static/${tag}/`)
          .replaceAll('../media/', '../../media/');
      const isOther = url.includes('/chunks/') && !url.includes(tag);
      response.writeHead(isOther ? 404 : answer.status, {
        'Content-Type': type,
        'Cache-Control': 'no-store',
        'X-Statecade-Release':
          answer.headers.get('X-Statecade-Release')?.replace(built, release) ?? '',
      });
      response.end(/text|javascript/.test(type) ? text() : bytes);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${proxy.address().port}`;
    const releasesInUse = () =>
      page.evaluate(() => [
        ...new Set(
          performance
            .getEntriesByType('resource')
            .flatMap(({ name }) => /(?:chunks\/|release=)([ab]{4})/.exec(name)?.[1] ?? []),
        ),
      ]);

    try {
      await startPlaying(page, `${origin}/play/pizza/01-first-order`);
      await untilCached(page);
      const expectSamePage = await watchForPageLoad(page);
      release = 'bbbbbbbbbbbbbbbb';
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect
        .poll(
          () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
          { timeout: 90_000 },
        )
        .toBe(true);
      await expect(screen(page, 'play')).toBeVisible();
      await expectSamePage();

      await startPlaying(page, `${origin}/play/runner/campaign`);
      expect(await releasesInUse()).toEqual(['aaaa']);
      await page.goto(origin);
      await expect(async () => expect(await releasesInUse()).toEqual(['bbbb'])).toPass();
      await startPlaying(page, `${origin}/play/invaders/campaign`);
      expect(await releasesInUse()).toEqual(['bbbb']);
    } finally {
      await page.close();
      proxy.closeAllConnections();
      proxy.close();
    }
  },
);

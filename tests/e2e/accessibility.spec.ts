import { readFile } from 'node:fs/promises';
import { GAME_IDS } from '@/lib/games';
import { catalogue } from '@/lib/server/levels/shipped';
import { firstOrSlow, SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { openSettings, playKeys, screen, storedInputs } from './support/player';

test.use({ reducedMotion: 'reduce' });

async function check(page, ...paths) {
  for (const path of paths) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expectAccessible(page);
  }
}

test("the site's own pages have no serious finding", SLOW, async ({ page }) => {
  await check(
    page,
    '/',
    '/leaderboard',
    '/community',
    '/settings',
    '/charts',
    '/replays',
    '/offline',
    '/nowhere',
  );
});

for (const [place, id] of GAME_IDS.entries()) {
  test(`the pages of ${id} have no serious finding`, firstOrSlow(place), async ({ page }) => {
    const { levels } = await catalogue(id);
    const level = levels[1].id;
    const replay = JSON.parse(await readFile(`public/levels/${id}/${level}.replay.json`, 'utf8'));
    const run = await (
      await page.request.post('/api/scores', { data: { name: 'Reader', replay } })
    ).json();
    await check(
      page,
      `/games/${id}`,
      `/play/${id}/${level}`,
      `/leaderboard/${id}/${level}`,
      `/replays/${run.id}`,
    );
    await check(page, `/editor/${id}`);
  });
}

test('an assisted win earns progress, is marked and announced, and is not sent', async ({
  page,
}) => {
  await openSettings(page);
  await page.getByLabel('Your name').fill('Helped');
  await page.keyboard.press('Enter');
  await page.getByLabel('Game speed').fill('50');
  await page.getByLabel('Invincible').check();

  const level = '01-hello-world';
  await page.goto(`/play/windows/${level}`);
  await expect(screen(page, 'menu')).toContainText('Assist is on');
  // At half speed a tick takes two frames.
  const slowly = storedInputs('windows', level).replace(/\*(\d+)/g, (_, ticks) => `*${2 * ticks}`);
  await playKeys(page, 'windows', slowly);
  await expect(screen(page, 'victory')).toContainText('Assisted');
  await expect(page.locator('p[aria-live]')).toHaveText(/^You won/);
  await expect(page.getByRole('button', { name: 'Next level' })).toBeFocused();
  await expectAccessible(page);

  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Play Jumping Windows' })).toHaveAttribute(
    'href',
    /\/02-/,
  );
  await page.goto(`/leaderboard/windows/${level}`);
  await expect(page.getByRole('tabpanel')).not.toContainText('Helped');
  await page.getByRole('tab', { name: 'This device' }).click();
  await expect(page.getByRole('row', { name: /Helped/ })).toContainText('assisted');
  expect(await page.evaluate(() => localStorage.getItem('statecade:outbox'))).toBeNull();
});

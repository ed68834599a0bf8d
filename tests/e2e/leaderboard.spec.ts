import { formatTime } from '@/lib/engine/display';
import { parseInputs } from '@/lib/engine/input';
import { play } from '@/lib/engine/run';
import { rankedSeed } from '@/lib/engine/course';
import { shippedCourse } from '@/lib/server/levels/shipped';
import { SLOW } from '@/tests/support/size';
import { expect, test } from './support/fixtures';
import { giveName, playKeys, screen, storedInputs, winLevel } from './support/player';

const LEVEL = '01-first-order';
const BOARD = `/leaderboard/pizza/${LEVEL}`;
const inputs = storedInputs('pizza', LEVEL);

async function timeInNode() {
  const { game, course } = await shippedCourse('pizza', LEVEL);
  const world = game.start(course, { seed: rankedSeed(course) });
  return formatTime(play(game, world, parseInputs(inputs, game.buttons)).tick);
}

test(
  'a newcomer wins a level and finds the row after a server restart',
  SLOW,
  async ({ page, site, browser }) => {
    const time = await timeInNode();
    await page.goto('/');
    await page.getByRole('link', { name: 'Levels of Pizza Rush' }).click();
    await page.getByRole('link', { name: 'First Order' }).click();
    await expect(screen(page, 'menu')).toBeVisible();
    await playKeys(page, 'pizza', inputs);
    await expect(screen(page, 'victory')).toContainText(time);
    await giveName(page, '<b>Zoë</b> 披萨');

    await site.restart();
    await page.getByRole('link', { name: 'Leaderboard' }).click();
    // The keys played the stored solution, which is flagged.
    await expect(page.getByText('The fair view hides 1 run')).toBeVisible();
    await page.getByRole('link', { name: 'All runs' }).click();
    const row = page.getByRole('table', { name: 'Everyone' }).getByRole('row', { name: /Zoë/ });
    await expect(row).toContainText('<b>Zoë</b> 披萨');
    await expect(row).toContainText(time);
    await expect(row).toHaveAttribute('aria-current', 'true');
    await page.getByRole('tab', { name: 'This device' }).click();
    await expect(page.getByRole('table', { name: 'This device' })).toContainText(time);

    const stranger = await browser.newPage({ javaScriptEnabled: false });
    await stranger.goto(`${site.url}${BOARD}?view=all`);
    await expect(stranger.getByRole('row', { name: /Zoë/ })).not.toHaveAttribute('aria-current');
    await stranger.close();

    await page.goto('/games/pizza');
    const card = page.getByRole('listitem').filter({ hasText: 'First Order' });
    await expect(card.getByRole('img', { name: 'author medal' })).toBeVisible();
    await expect(card).toContainText(`Your best${time}`);
    await page.goto('/');
    await expect(page.getByRole('link', { name: 'Play Pizza Rush' })).toHaveAttribute(
      'href',
      /\/02-/,
    );
  },
);

test('the name is asked once, and two people can share a device', async ({ page }) => {
  // This level has one obvious input, so its stored solution is not flagged as a copy.
  const level = '01-hello-world';
  await winLevel(page, 'windows', level);
  await giveName(page, 'Player one');

  await winLevel(page, 'windows', level);
  await expect(page.getByRole('status')).toContainText('The board keeps Player one’s best run');
  await expect(screen(page, 'victory')).toContainText('Exactly your best');
  await page.getByRole('button', { name: 'Switch name' }).click();
  await giveName(page, 'Player two');

  await page.goto(`/leaderboard/windows/${level}`);
  const mine = page.getByRole('table', { name: 'Everyone' }).locator('tr[aria-current]');
  await expect(mine).toHaveText([/Player one/, /Player two/]);
});

test('a run made while the server is away is kept, and can be sent again', async ({ page }) => {
  await page.goto(`/play/pizza/${LEVEL}`);
  await expect(screen(page, 'menu')).toBeVisible();
  await page.route('**/api/**', (route) => route.abort());
  await playKeys(page, 'pizza', inputs);
  await page.getByLabel('Your name').fill('Patient');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('The server cannot be reached');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Send again' }).click();
  await expect(page.getByRole('status')).toContainText('Verified. Patient is #');
});

test('a best made before giving a name is sent once there is one', async ({ page }) => {
  await winLevel(page, 'pizza', LEVEL);
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(page).toHaveURL(/\/02-/);
  await expect(screen(page, 'play')).toBeVisible();
  await playKeys(page, 'pizza', storedInputs('pizza', page.url().split('/').at(-1)!), 'KeyR');
  await giveName(page, 'Latecomer');

  const mine = async () =>
    (await (await page.request.get(`/api/scores/pizza/${LEVEL}`)).json()).entries.filter(
      (entry: { mine: boolean }) => entry.mine,
    );
  await expect.poll(mine).toMatchObject([{ name: 'Latecomer' }]);
});

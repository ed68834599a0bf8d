import { readFileSync } from 'node:fs';
import { SLOW } from '@/tests/support/size';
import { runTicks, runUntil, withFramesHeld } from './support/clock';
import { expect, test } from './support/fixtures';
import {
  giveName,
  player,
  playKeys,
  runTime,
  screen,
  startPlaying,
  winLevel,
} from './support/player';

test(
  'a slower run with every tip earns a badge, which the server checks and level select shows',
  SLOW,
  async ({ page }) => {
    const level = '01-first-order';
    await winLevel(page, 'pizza', level);
    await giveName(page, 'Ada');
    await expect(page.getByRole('img', { name: 'All tips badge, not yet earned' })).toBeVisible();

    await page.reload();
    await expect(screen(page, 'menu')).toBeVisible();
    const answer = page.waitForResponse('**/api/scores');
    await playKeys(
      page,
      'pizza',
      readFileSync(`tests/lib/games/pizza/routes/${level}.badges.txt`, 'utf8'),
    );
    expect(await (await answer).json()).toMatchObject({ rank: 1, badges: ['all-tips'] });

    await page.goto('/games/pizza');
    const card = page.getByRole('listitem').filter({ hasText: 'First Order' });
    await expect(card.getByRole('img', { name: 'All tips badge', exact: true })).toBeVisible();
    await expect(card.getByRole('img', { name: 'author medal' })).toBeVisible();
  },
);

test('a slip on an expert map starts it again, with no Game over', async ({ page }) => {
  await startPlaying(page, '/play/pizza/25-stepping-stones');
  await withFramesHeld(page, async () => {
    await page.keyboard.down('ArrowRight');
    await runTicks(page, 48);
    await page.keyboard.up('ArrowRight');
    await expect(player(page)).toHaveAttribute('data-state', 'wipingOut');
    await runUntil(page, page.locator('[data-entity=player][data-state=standing]'), 1);
    await expect(runTime(page)).toHaveAccessibleName(/^0:00/);
    await expect(screen(page, 'play')).toBeVisible();
  });
});

test.describe('with nothing stored for offline play', () => {
  test.use({ serviceWorkers: 'block' });

  test('a map fetches the art and the music of its own world alone', async ({ page }) => {
    /** A colour of the summit's aurora, and the chords of its tune. */
    const SUMMIT = ['#60ffc0', 'A F#m D E A F#m Bm E'];
    async function fetchedFor(level) {
      const scripts = [];
      page.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.text()),
      );
      await startPlaying(page, `/play/pizza/${level}`);
      const code = (await Promise.all(scripts)).join();
      return SUMMIT.map((text) => code.includes(text));
    }
    expect(await fetchedFor('13-night-ferry')).toEqual([false, false]);
    expect(await fetchedFor('17-ring-the-bell')).toEqual([true, true]);
  });
});

import { catalogue } from '@/lib/server/levels/shipped';
import { SLOW } from '@/tests/support/size';
import { expect, test } from './support/fixtures';
import { writeLink } from '@/lib/files/share-link';
import { dropFiles } from './support/author';
import { runTicks, withFramesHeld } from './support/clock';
import { giveName, player, playKeys, screen, startPlaying, winLevel } from './support/player';

test('a level is played on the keys, and onto the board', async ({ page }) => {
  const { id } = (await catalogue('runner')).levels[1]!;
  await winLevel(page, 'runner', id);
  await giveName(page, 'Digger');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  // The keys played the stored solution, which the fair view leaves out.
  await page.getByRole('link', { name: 'All runs' }).click();
  await expect(page.getByRole('table', { name: 'Everyone' })).toContainText('Digger');
});

test('a new chapter says what changes, and level select shows its progress', async ({ page }) => {
  await winLevel(page, 'runner', '14-the-strongroom');
  await expect(page.getByRole('img', { name: 'author medal' }).last()).toBeVisible();
  await page.getByRole('button', { name: 'Next level' }).click();
  await expect(screen(page, 'menu')).toContainText('Classic rules from here on');
  await page.goto('/games/runner');
  await expect(page.getByRole('region', { name: 'The Crypt' })).toContainText('1 of 6 cleared');
});

test('a rewind takes the runner back, and the run stays off the leaderboard', async ({ page }) => {
  await startPlaying(page, '/play/runner/21-open-cast');
  await withFramesHeld(page, async () => {
    const walk = async (key, ticks) => {
      await page.keyboard.down(key);
      await runTicks(page, ticks);
      await page.keyboard.up(key);
    };
    await walk('ArrowRight', 12);
    await runTicks(page, 240);
    const start = await player(page).getAttribute('transform');
    await walk('ArrowRight', 30);
    await expect(player(page)).not.toHaveAttribute('transform', start);
    await page.keyboard.press('Backspace');
    await expect(player(page)).toHaveAttribute('transform', start);
  });
  await expect(page.getByRole('complementary')).toContainText('You used rewind');
});

const WALK = (steps) => [
  `&${' '.repeat(steps % 10)}$`.padEnd(28),
  '#'.repeat(28),
  ...Array(14).fill('@'.repeat(28)),
];

test(
  'a file of 150 levels is a pack with an index, which remembers what is cleared',
  SLOW,
  async ({ page }) => {
    await page.goto('/games/runner');
    await expect(page.getByRole('region', { name: 'My levels' })).toBeVisible();
    const levels = Array.from({ length: 150 }, (_, place) => WALK(place).join('\n'));
    await dropFiles(page, { 'many.txt': levels.join('\n\n') });
    await page.getByRole('link', { name: 'Play 1', exact: true }).click();
    await expect(screen(page, 'menu')).toContainText('many 1');
    await playKeys(page, 'runner', 'right*30');
    await page.getByRole('button', { name: 'Next level' }).click();
    await expect(screen(page, 'menu')).toContainText('many 2');
    await page.goto('/games/runner');
    await expect(page.getByRole('listitem', { name: 'Levels of many' })).toContainText(
      '1 of 150 cleared',
    );
  },
);

test("a link from 1.0.0 plays by its first rules, and offers today's", async ({ page }) => {
  const files = { 'head.txt': 'symbols: classic\n3 5\n&   $\n@@0@@\n@@@@@\n' };
  await page.goto(`/play/runner/custom#v1=${writeLink({ files })}`);
  await expect(screen(page, 'menu')).toContainText('saved under older rules');
  await page.getByRole('button', { name: 'Use today’s rules' }).click();
  await expect(screen(page, 'menu')).not.toContainText('older rules');
  await playKeys(page, 'runner', 'right*70');
  await expect(screen(page, 'victory')).toBeVisible();
});

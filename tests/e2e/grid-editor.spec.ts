import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { room } from '@/tests/lib/games/giselda/tiny';
import { SLOW } from '@/tests/support/size';
import {
  button,
  cellAt,
  dialog,
  draw,
  dropFiles,
  field,
  levelText,
  openEditor,
  press,
} from './support/author';
import { runUntil } from './support/clock';
import { expect, INSECURE_HOST, test } from './support/fixtures';
import { screen } from './support/player';

const problems = (page: Page) => page.getByRole('list', { name: 'Problems' });
const coins = (page: Page) => page.locator('[data-tile="Coin"] use');
const map = (header: string) => `${header}\n1\n#: S(1,1)\n_\n       N\n########\n`;

test('the keyboard alone draws, copies and pastes, and the draft survives a reload', async ({
  page,
}) => {
  await openEditor(page, 'runner');
  await press(page, 'Control+a Delete');
  await expect(problems(page)).toContainText('The level has no player');
  await press(page, '6 Enter ArrowRight 5 Shift+ArrowRight');
  await expect(coins(page)).toHaveCount(2);
  await press(page, 'v Shift+ArrowLeft Control+c ArrowDown Control+v');
  await expect(coins(page)).toHaveCount(4);
  await page.mouse.click(...(await cellAt(page, 11, 6)), { button: 'right' });
  await expect(coins(page)).toHaveCount(3);
  await field(page, 'Width').fill('25');
  await press(page, 'Enter');
  await page.reload();
  await expect(coins(page)).toHaveCount(3);
  expect(await levelText(page)).toContain('12 25 -1');
});

test('a pack is ordered, exported as one zip and played as a campaign', async ({ page }) => {
  await openEditor(page, 'giselda');
  await button(page, 'Add area 0-1').click();
  await expect(page.getByLabel('Door to the west')).toBeChecked();
  await button(page, 'Add a level, for a pack').click();
  await button(page, 'Move the level earlier').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
    'campaign.txt',
    '01-level-2/dungeon.txt',
    '01-level-2/0-0.txt',
    '02-untitled/dungeon.txt',
    '02-untitled/0-0.txt',
    '02-untitled/0-1.txt',
  ]);
  await button(page, 'Play the pack').click();
  await expect(screen(page, 'play').getByRole('heading', { name: 'Untitled pack' })).toBeVisible();
});

test('asking whether a dungeon can be won names a lock that wastes a key', async ({ page }) => {
  await openEditor(page, 'giselda');
  await button(page, 'Share').click();
  await field(page, 'Level text').fill(room('.LckL..U', { keeper: false }));
  await button(page, 'Use this text').click();
  await button(page, 'Can it be won?').click();
  await expect(dialog(page).getByRole('alert')).toContainText(
    'Opening the lock at row 4, column 11 can leave no way to win',
  );
});

test('text is pasted in, and a link plays it over plain HTTP', async ({ page, site }) => {
  await page.goto(`${site.url.replace('127.0.0.1', INSECURE_HOST)}/editor/invaders`);
  await button(page, 'Share').click();
  await field(page, 'Level text').fill('name: Pasted\nformation:\n1?1');
  await button(page, 'Use this text').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Line 3: Unknown tile "?"');
  await field(page, 'Level text').fill('name: Pasted\nformation:\n1A1');
  await button(page, 'Use this text').click();
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.goto(await field(page, 'Link to share').inputValue());
  await expect(page).toHaveTitle(/^Pasted/);
  await expect(page.locator('[data-entity="player"]')).toBeAttached();
});

test(
  'the solver shows a route, can be cancelled, and says when it finds none',
  SLOW,
  async ({ page }) => {
    await openEditor(page, 'runner');
    await press(page, 'Control+a Delete');
    await draw(page, 'b 6', [3, 11]);
    await draw(page, '5', [6, 11]);
    await press(page, 'w');
    await button(page, 'Watch the route').click();
    await runUntil(page, screen(page, 'victory'));
    await expect(screen(page, 'victory')).toContainText('the solver’s run');
    await press(page, 't');
    await draw(page, '5', [9, 2]);
    await press(page, 'w');
    await expect(dialog(page)).toContainText(/Searching: [1-9]/);
    await button(page, 'Cancel').click();
    await expect.poll(() => page.workers()).toEqual([]);

    await openEditor(page, 'pizza');
    await press(page, 'w');
    await expect(button(page, 'Watch the route')).toBeVisible();
    await button(page, 'Back').click();
    // The same map, with walls round the rider.
    await draw(page, 'o 1', [4, 14], [6, 16]);
    await press(page, 'w');
    await expect(dialog(page)).toContainText('Not found');
  },
);

test(
  'dropped maps keep their links and use their own art; a bad file changes nothing',
  SLOW,
  async ({ page }) => {
    await page.goto('/games/pizza');
    const mine = page.getByRole('region', { name: 'My levels' });
    await expect(mine).toBeAttached();
    const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
    const zip = zipSync({
      'trip/b.txt': Buffer.from(
        map('name: Out\nnext: ./a (2, 0)\ntileset: ./art/tiles\nbackground: sky.png\nmusic: tune'),
      ),
      'trip/a.txt': Buffer.from(`\uFEFF${map('name: Home\ncolour: red')}`, 'utf16le'),
      'trip/art/tiles.png': picture,
      'trip/sky.png': Buffer.concat([picture, randomBytes(20_000)]),
      'trip/tune.ogg': Buffer.from('OggS\0'),
    });
    await dropFiles(page, { 'trip.zip': zip, 'raid.txt': 'formation:\n11' });
    await expect(mine).toContainText('Line 2: "colour" is ignored');
    await expect(mine).toContainText('1 level is under “My levels” in Invaders');
    await expect(mine.getByRole('heading', { level: 3 })).toHaveText(['trip', 'Out', 'Home']);
    await dropFiles(page, { 'b.txt': map('spawn: (99, 0)') });
    await expect(mine).toContainText('Line 1: The spawn is outside');
    await expect(mine.getByRole('heading', { level: 3 })).toHaveCount(3);

    await page.evaluate(() => {
      HTMLAudioElement.prototype.play = async function () {
        document.body.dataset.music = this.src;
      };
    });
    await mine.getByRole('link', { name: 'Out', exact: true }).click();
    await button(page, 'Start').click();
    await expect(page.locator('[data-own="tileset"] pattern')).toHaveAttribute(
      'viewBox',
      '16 16 16 16',
    );
    await expect(page.locator('[data-own="background"]')).toBeVisible();
    await expect(page.locator('body')).toHaveAttribute('data-music', /^data:audio\/ogg/);

    await page.goto('/games/pizza');
    await mine.getByRole('link', { name: 'Edit' }).last().click();
    await expect(field(page, 'Name')).toHaveValue('Home');
    await button(page, 'Share').click();
    await expect(dialog(page)).toContainText('too big for a link');
    await expect(dialog(page)).toContainText('trip.zip');
  },
);

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap paints the tile that was tapped in the palette', async ({ page }) => {
    await openEditor(page, 'runner');
    await button(page, 'Coin').tap();
    await page.touchscreen.tap(...(await cellAt(page, 8, 1)));
    await expect(coins(page)).toHaveCount(4);
    await button(page, 'Undo').tap();
    await expect(coins(page)).toHaveCount(3);
  });
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { FORMAT } from '@/lib/games/windows/format';
import { button, field } from './support/author';
import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { screen } from './support/player';

const EDITOR = '/editor/windows';

const board = (page: Page) => page.getByRole('application', { name: 'Whiteboard' });
const pieces = (page: Page, piece: string) => board(page).locator(`[data-piece="${piece}"]`);
const message = (page: Page) => page.getByRole('status', { name: 'Message' });

async function choose(page: Page, ask: () => Promise<void>, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), ask()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function drop(page: Page, name: string, text: string, type = '') {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name, { type: file.type }));
      return transfer;
    },
    { name, text, type },
  );
  await board(page).dispatchEvent('drop', { dataTransfer });
}

async function walkToTheDoor(page: Page) {
  await expect(screen(page, 'play')).toBeVisible();
  await page.keyboard.down('ArrowRight');
  await runUntil(page, screen(page, 'victory'));
  await page.keyboard.up('ArrowRight');
}

test.beforeEach(async ({ page }) => {
  // Pickers are caught only from a moment after the first listener, which a click could outrun.
  page.on('filechooser', () => {});
  await page.goto(EDITOR);
  await expect(pieces(page, 'exit')).toBeVisible();
});

test('a level with an image is built, undone, saved, reopened and won', async ({ page }) => {
  const photo = await page.screenshot();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText('no exit');
  await button(page, 'Save').click();
  await expect(message(page)).toContainText('The level has no spawn');

  await page.keyboard.press('1');
  await page.mouse.move(400, 500);
  await page.mouse.down();
  await page.mouse.move(700, 560, { steps: 4 });
  await page.mouse.up();
  await page.keyboard.press('3');
  await page.mouse.click(450, 470);
  await page.keyboard.press('4');
  await page.mouse.click(620, 478);
  await page.keyboard.press('6');
  await choose(page, () => page.mouse.click(550, 300), 'photo.png', photo);
  await expect(pieces(page, 'image').locator('image')).toBeVisible();
  await page.keyboard.press('2');
  await page.mouse.click(550, 480);
  await button(page, 'Undo').click();
  await expect(pieces(page, 'sticky')).toHaveCount(0);
  await field(page, 'Name').fill('My <b>first</b>');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  await button(page, 'Save').click();
  await expect(message(page)).toContainText('Saved My <b>first</b>');
  const file = readFileSync(await download.path());
  const { levels, warnings } = FORMAT.read({ name: 'saved.xml', text: file.toString() }, []);
  expect(warnings).toEqual([]);
  const png = Buffer.from(levels[0]!.images.get('photo.png')!.split(',')[1]!, 'base64');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([120, 68]);

  await button(page, 'Open').click();
  await button(page, 'New level').click();
  await expect(pieces(page, 'image')).toHaveCount(0);
  await button(page, 'Open').click();
  await choose(page, () => button(page, 'Choose a file').click(), 'saved.xml', file);
  await expect(pieces(page, 'image').locator('image')).toBeVisible();

  await page.keyboard.press('0');
  await page.mouse.move(500, 400);
  await page.mouse.wheel(0, 120);
  await expect(button(page, 'Actual size')).toHaveText('79%');
  const door = (await pieces(page, 'exit').boundingBox())!;
  await page.keyboard.press('t');
  await walkToTheDoor(page);
  await page.keyboard.press('t');
  await expect(button(page, 'Actual size')).toHaveText('79%');
  expect((await pieces(page, 'exit').boundingBox())!.x).toBeCloseTo(door.x, 0);

  await page.getByRole('link', { name: 'Jumping Windows levels' }).click();
  await page.getByRole('link', { name: 'My <b>first</b>' }).click();
  await button(page, 'Start').click();
  await walkToTheDoor(page);
  await page.getByRole('link', { name: 'Level select' }).click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(message(page)).toContainText('Opened my-b-first-b.xml');
});

test('the keyboard alone edits, and the draft survives a reload', async ({ page }) => {
  for (const key of ['2', 'Enter', 'Escape']) await page.keyboard.press(key);
  const x = Number(await field(page, 'X').inputValue());
  for (const key of ['ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(field(page, 'X')).toHaveValue(String(x + 11));
  await field(page, 'Width').fill('-4');
  await expect(page.getByText('From 1 to 1,000,000')).toBeVisible();
  await field(page, 'Width').fill('300');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Width')).toHaveValue('120');

  for (const key of ['Control+c', 'Control+v', 'Control+d']) await page.keyboard.press(key);
  await expect(pieces(page, 'sticky')).toHaveCount(3);
  for (const key of ['[', '[', '[', '[', 'Delete']) await page.keyboard.press(key);
  await expect(page.getByText('The level has no exit')).toBeVisible();
  await page.reload();
  await expect(pieces(page, 'sticky')).toHaveCount(3);
  await expect(page.getByText('The level has no exit')).toBeVisible();
});

test('a bad file changes nothing, and opening a good one can be undone', async ({ page }) => {
  await drop(
    page,
    'bad.xml',
    '<Level>\n<Map><Box x="one" y="1" width="1" height="1"/></Map></Level>',
  );
  await expect(message(page)).toContainText('Line 2: "x" must be a number');
  await drop(page, 'art.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'image/svg+xml');
  await expect(message(page)).toContainText('must be a PNG, JPEG, GIF or WebP');
  await expect(button(page, 'Undo')).toBeDisabled();

  await drop(page, 'good.xml', readFileSync('public/levels/windows/08-pinball.xml', 'utf8'));
  await expect(field(page, 'Name')).toHaveValue('Pinball');
  await button(page, 'Open').click();
  await button(page, 'Wallflower').click();
  await expect(field(page, 'Name')).toHaveValue('Wallflower');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Name')).toHaveValue('Pinball');
});

test('a double click opens a text for typing, and its words stay text', async ({ page }) => {
  const { x, y, width, height } = (await pieces(page, 'text').boundingBox())!;
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  await expect(field(page, 'Words')).toBeFocused();
  await page.keyboard.type('<i>Hop</i> to it');
  await page.keyboard.press('Escape');
  await expect(pieces(page, 'text')).toHaveText('<i>Hop</i> to it');
  await page.keyboard.press('Control+z');
  await expect(pieces(page, 'text')).toHaveText('Reach the door.');
});

test('a game that does not exist has no editor', async ({ page }) => {
  expect((await page.goto('/editor/chess'))?.status()).toBe(404);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('one finger places a piece, and two zoom without placing any', async ({ page, context }) => {
    await button(page, 'Sticky box').tap();
    await page.touchscreen.tap(200, 260);
    await expect(pieces(page, 'sticky')).toHaveCount(1);
    const before = (await pieces(page, 'sticky').boundingBox())!.width;

    const session = await context.newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 200, id })),
      });
    await touch('touchStart', 150);
    await touch('touchStart', 150, 250);
    await touch('touchMove', 100, 300);
    await touch('touchEnd');
    await expect(pieces(page, 'sticky')).toHaveCount(1);
    await expect
      .poll(async () => (await pieces(page, 'sticky').boundingBox())!.width / before)
      .toBeCloseTo(2, 1);
  });
});

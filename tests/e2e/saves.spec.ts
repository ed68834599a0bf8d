import { readFile } from 'node:fs/promises';
import { SLOW } from '@/tests/support/size';
import { expect, test } from './support/fixtures';
import { openSettings, playKeys, screen, storedInputs } from './support/player';

const LEVEL = '01-hello-world';

async function win(page, wait = 1) {
  await page.goto(`/play/windows/${LEVEL}`);
  await expect(screen(page, 'menu')).toBeVisible();
  await playKeys(page, 'windows', `idle*${wait} ${storedInputs('windows', LEVEL)}`);
  await expect(screen(page, 'victory')).toBeVisible();
}

async function deviceTimes(page) {
  await page.goto(`/leaderboard/windows/${LEVEL}`);
  await page.getByRole('tab', { name: 'This device' }).click();
  return page
    .getByRole('table', { name: 'This device' })
    .locator('tbody td:nth-child(4)')
    .allTextContents();
}

async function importFile(page, buffer) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import' }).click();
  await (await choosing).setFiles({ name: 'saves.json', mimeType: 'application/json', buffer });
  return page.getByRole('region', { name: 'Saves' }).getByRole('status');
}

test(
  'saves move to another browser in one file, and join those that are there',
  SLOW,
  async ({ page, newVisitor }) => {
    await win(page);
    await page.goto('/editor/windows');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText(/Saved/)).toBeVisible();
    await openSettings(page);
    await page.getByLabel('Music').fill('35');
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    const file = await readFile(await (await saving).path());
    const [fast] = await deviceTimes(page);

    const other = await newVisitor();
    await win(other, 60);
    const [slow] = await deviceTimes(other);
    await openSettings(other);
    await expect(await importFile(other, file.subarray(0, 90))).toContainText(
      'not imported. The file does not hold Statecade saves: it is not JSON',
    );
    await expect(other.getByLabel('Music')).toHaveValue('100');
    for (const bytes of [file, Buffer.from(`\uFEFF${file}`, 'utf16le')]) {
      await expect(await importFile(other, bytes)).toHaveText('saves.json is imported.');
    }
    await expect(other.getByLabel('Music')).toHaveValue('35');
    expect(await deviceTimes(other)).toEqual([fast, slow]);
    await other.goto('/games/windows');
    await expect(other.locator('a[href*="/custom#my="]')).toHaveCount(1);
  },
);

test('two tabs each keep their run', SLOW, async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(`/play/windows/${LEVEL}`);
  await expect(screen(other, 'menu')).toBeVisible();
  await page.bringToFront();
  await win(page, 30);
  await other.bringToFront();
  await playKeys(other, 'windows', storedInputs('windows', LEVEL));
  await expect(screen(other, 'victory')).toContainText('New best');
  expect(await deviceTimes(other)).toHaveLength(2);
});

const FAULTS = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`storage that is ${name} gives a warning, and play goes on`, async ({ page }) => {
    await page.addInitScript(fault);
    await win(page);
    await expect(page.getByText('This browser is not saving')).toBeVisible();
    await page.getByRole('dialog').getByRole('link', { name: 'Level select' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Hello' })).toContainText(
      'Your best0 jumps',
    );
  });
}

/** Nothing that a maker did is lost. */

import { SLOW } from '@/tests/support/size';
import { button, dialog, draw, field, levelText, openEditor, press } from './support/author';
import { expect, test } from './support/fixtures';

const message = (page) => page.getByRole('status', { name: 'Message' });
const drafts = (page) => page.getByRole('region', { name: 'Drafts' });
const draftNames = (page) => drafts(page).locator('li > button');

async function name(page, text) {
  await field(page, 'Name').fill(text);
  await press(page, 'Enter');
}

async function expectDrafts(page, names) {
  await button(page, 'Open').click();
  await expect(draftNames(page)).toHaveText(names);
  await button(page, 'Close').click();
}

test('a new level, a saved one and a copy each open beside the drafts that there are', async ({
  page,
}) => {
  await openEditor(page, 'invaders');
  await name(page, 'First');
  await button(page, 'Save').click();
  await expect(message(page)).toContainText('Saved First');
  await name(page, 'Second');
  await button(page, 'Save').click();
  await expect(message(page)).toContainText('Saved Second');
  await name(page, 'Unsaved');

  await page.goto('/games/invaders');
  const mine = page.getByRole('region', { name: 'My levels' });
  await expect(mine.getByRole('heading', { level: 3 })).toHaveText(['Second', 'First']);
  await expect(mine).toContainText('This browser may erase your levels');
  await mine.getByRole('link', { name: 'Edit' }).last().click();
  await expect(field(page, 'Name')).toHaveValue('First');
  await field(page, 'About').fill('Now with a line');
  await press(page, 'Control+s');
  await expect(message(page)).toContainText('It replaces its earlier save');

  await page.goto('/editor/invaders#copy=08-mothership');
  await expect(field(page, 'Name')).toHaveValue('Mothership');
  await button(page, 'Open').click();
  await button(page, 'New level').click();
  await name(page, 'Third');
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Third');
  await expectDrafts(page, ['Third', 'First', 'Unsaved']);
});

test('two tabs that change one draft end with a draft each', async ({ page, context }) => {
  await openEditor(page, 'invaders');
  await name(page, 'Shared');
  await expectDrafts(page, ['Shared']);
  const other = await context.newPage();
  await openEditor(other, 'invaders');
  await name(page, 'Mine');
  await name(other, 'Theirs');
  await expectDrafts(other, ['Theirs', 'Mine']);
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Mine');
});

test(
  'a draft is renamed, duplicated, deleted and restored, finished or not',
  SLOW,
  async ({ page }) => {
    await openEditor(page, 'runner');
    await name(page, 'Vault');
    await draw(page, 'e', [2, 9]);
    await button(page, 'Open').click();
    await expect(drafts(page).locator('li > button svg path')).toBeVisible();
    await button(page, 'Duplicate Vault').click();
    await button(page, 'Rename Vault copy').click();
    await page.keyboard.type('Annex');
    await press(page, 'Enter');
    await expect(draftNames(page)).toHaveText(['Annex', 'Vault']);
    await button(page, 'Delete Vault').click();
    await expect(draftNames(page)).toHaveText(['Annex']);

    await page.reload();
    await button(page, 'Open').click();
    await button(page, 'Restore Vault').click();
    await button(page, 'Vault').click();
    await expect(field(page, 'Name')).toHaveValue('Vault');
    await expect(page.getByText('The level has no player')).toBeVisible();
  },
);

test('a refused number changes nothing, and tiles that are dropped are counted', async ({
  page,
}) => {
  await openEditor(page, 'invaders');
  const before = await levelText(page);
  await field(page, 'Width').selectText();
  await page.keyboard.type('15');
  await press(page, 'Enter');
  await expect(page.getByText('15 was not used. It must be from 1 to 12')).toBeVisible();
  expect(await levelText(page)).toBe(before);

  await openEditor(page, 'runner');
  await field(page, 'Width').fill('19');
  await press(page, 'Enter');
  await expect(message(page)).toContainText('2 tiles were cut off');
  await field(page, 'Width').press('ArrowUp');
  await expect(field(page, 'Width')).toHaveValue('20');
  await press(page, 'Enter');

  await draw(page, 'v', [0, 10], [2, 10]);
  await press(page, 'Control+c');
  await draw(page, 'v', [19, 0]);
  await press(page, 'Control+v');
  await expect(message(page)).toContainText('2 tiles were not pasted');
});

test('selecting text in a dialog and letting go outside keeps both', async ({ page }) => {
  await openEditor(page, 'invaders');
  await button(page, 'Share').click();
  await field(page, 'Level text').hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await field(page, 'Level text').fill('name: Typed');
  await page.mouse.click(5, 5);
  await expect(field(page, 'Level text')).toHaveValue('name: Typed');
  await button(page, 'Close').click();

  await button(page, 'Share').click();
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeHidden();
});

test('Community has its search and filter after Back', async ({ page }) => {
  await page.goto('/community');
  await field(page, 'Game').selectOption('invaders');
  await page.getByLabel('Search').fill('raid');
  await expect(page.getByText('Nothing matches all that you asked for')).toBeVisible();
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Search')).toHaveValue('raid');
  await expect(field(page, 'Game')).toHaveValue('invaders');
});

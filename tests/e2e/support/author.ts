/** What a level's author does in a browser. */

import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export async function openEditor(page: Page, game: string) {
  await page.goto(`/editor/${game}`);
  await expect(page.getByRole('application').locator('rect').first()).toBeAttached();
}

/** The middle of a cell of the grid, on the page. */
export async function cellAt(page: Page, x: number, y: number): Promise<[number, number]> {
  const box = await page
    .locator('[data-board]')
    .evaluate((board) => board.getBoundingClientRect().toJSON());
  const side = async (name: string) => Number(await field(page, name).inputValue());
  return [
    box.x + ((x + 0.5) * box.width) / (await side('Width')),
    box.y + ((y + 0.5) * box.height) / (await side('Height')),
  ];
}

/** Presses keys, and then drags over the grid from one cell to another, or clicks one. */
export async function draw(page: Page, keys: string, from: [number, number], to = from) {
  await press(page, keys);
  await page.mouse.move(...(await cellAt(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cellAt(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

export async function levelText(page: Page): Promise<string> {
  await button(page, 'Share').click();
  await expect(field(page, 'Level text')).not.toBeEmpty();
  const text = await field(page, 'Level text').inputValue();
  await button(page, 'Close').click();
  return text;
}

export async function dropFiles(page: Page, files: Record<string, string | Uint8Array>) {
  const list = Object.entries(files).map(
    ([name, content]) => [name, [...Buffer.from(content)]] as const,
  );
  const dataTransfer = await page.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of given) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, list);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

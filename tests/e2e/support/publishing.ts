import { expect, type Page } from '@playwright/test';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { formatInputs } from '@/lib/engine/input';
import { solve } from '@/lib/engine/solver';
import { loadGame } from '@/lib/games';
import { button, dialog, draw, field, levelText, openEditor, press } from './author';
import { playKeys } from './player';

/** Each draws a small level on an emptied board. One that gives no inputs has them searched for. */
const DRAWINGS: Record<string, (page: Page) => Promise<string | undefined> | Promise<void>> = {
  async pizza(page) {
    await draw(page, 'r 1', [2, 12], [12, 13]);
    await draw(page, 'l 9', [9, 6], [9, 11]);
    await draw(page, 'b 8', [4, 11]);
  },
  async invaders(page) {
    await draw(page, 'b 2', [1, 4]);
  },
  async runner(page) {
    await draw(page, 'l 1', [2, 8], [9, 8]);
    await draw(page, 'b 6', [3, 7]);
    await draw(page, '5', [7, 7]);
  },
  async giselda(page) {
    await draw(page, 'o 1', [20, 10], [60, 30]);
    await draw(page, 'b 8', [32, 20]);
    await button(page, 'Jelly').click();
    await draw(page, 'b', [46, 20]);
  },
  async windows(page) {
    await press(page, '1');
    await page.mouse.move(400, 500);
    await page.mouse.down();
    await page.mouse.move(700, 560, { steps: 3 });
    await page.mouse.up();
    await press(page, '3');
    await page.mouse.click(450, 470);
    await press(page, '4');
    await page.mouse.click(620, 478);
    return 'right*150';
  },
};

async function winningInputs(id: string, text: string): Promise<string> {
  const game = await loadGame(id);
  const course = readCourse(game, { level: text });
  const search = solve(game, course, rankedSeed(course));
  for (;;) {
    const { done, value } = search.next();
    if (done) return formatInputs(value!, game.buttons);
  }
}

export async function drawAndWin(page: Page, id: string, name: string): Promise<string> {
  await openEditor(page, id);
  await press(page, 'Control+a Delete');
  const given = await DRAWINGS[id]!(page);
  await field(page, 'Name').fill(name);
  await press(page, 'Enter');
  const inputs = given ?? (await winningInputs(id, await levelText(page)));
  await playKeys(page, id, inputs, 't');
  return inputs;
}

export async function publish(page: Page, news = 'Published.') {
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByLabel('Your name').fill('Author');
  await button(page, 'Publish it').click();
  await expect(dialog(page)).toContainText(news);
}

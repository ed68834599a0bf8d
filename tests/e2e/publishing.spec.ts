import type { Page } from '@playwright/test';
import { rankedSeed, readCourse } from '@/lib/engine/course';
import { formatInputs } from '@/lib/engine/input';
import { solve } from '@/lib/engine/solver';
import { GAME_IDS, loadGame } from '@/lib/games';
import { button, dialog, draw, field, levelText, openEditor, press } from './support/author';
import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { giveName, playKeys, screen } from './support/player';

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

async function drawAndWin(page: Page, id: string, name: string): Promise<string> {
  await openEditor(page, id);
  await press(page, 'Control+a Delete');
  const given = await DRAWINGS[id]!(page);
  await field(page, 'Name').fill(name);
  await press(page, 'Enter');
  const inputs = given ?? (await winningInputs(id, await levelText(page)));
  await playKeys(page, id, inputs, 't');
  return inputs;
}

async function publish(page: Page) {
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByLabel('Your name').fill('Author');
  await button(page, 'Publish it').click();
  await expect(dialog(page)).toContainText('Published.');
}

for (const id of GAME_IDS) {
  test(`a level of ${id} is drawn, won and published, and someone else plays it onto its board`, async ({
    page,
    newVisitor,
  }) => {
    const name = `My <b>${id}</b>`;
    const inputs = await drawAndWin(page, id, name);
    await publish(page);

    const visitor = await newVisitor();
    await visitor.goto('/community');
    const card = visitor.getByRole('listitem').filter({ hasText: name });
    await expect(card).toContainText('by Author');
    await expect(card.locator('svg').first()).toBeVisible();
    await expect(button(visitor, 'Withdraw')).toHaveCount(0);
    await card.getByRole('link', { name }).click();
    await expect(button(visitor, 'Start')).toBeFocused();
    await playKeys(visitor, id, inputs);
    await giveName(visitor, 'Visitor');
    await visitor.goto(visitor.url().replace('/play/', '/leaderboard/'));
    await expect(visitor.getByRole('table')).toContainText(/Author.*Visitor/s);
  });
}

test('an edit cancels a win; a published level is found, watched, copied and withdrawn', async ({
  page,
}) => {
  const inputs = await drawAndWin(page, 'runner', 'Short Walk');
  await press(page, 't');
  await draw(page, '1', [0, 0]);
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('Win it yourself');
  await expect(button(page, 'Publish it')).toHaveCount(0);
  await button(page, 'Close').click();
  await playKeys(page, 'runner', inputs, 't');
  await publish(page);

  await page.getByRole('link', { name: 'See it in Community' }).click();
  await page.getByLabel('Search').fill('short walk');
  await button(page, 'Pizza Rush').click();
  await expect(page.getByText('No such level')).toBeVisible();
  await button(page, 'Vault Runner').click();
  await button(page, 'Most played').click();
  await page.getByRole('link', { name: 'Watch' }).click();
  await runUntil(page, screen(page, 'victory'));
  await expect(screen(page, 'victory')).toContainText('the author’s run');

  await page.goto('/community');
  const card = page.getByRole('listitem').filter({ hasText: 'Short Walk' });
  await card.getByRole('link', { name: 'Open in editor' }).click();
  await expect(page.getByRole('status', { name: 'Message' })).toContainText('Opened a copy');
  await page.goto('/community');
  page.once('dialog', (question) => question.accept());
  await card.getByRole('button', { name: 'Withdraw' }).click();
  await expect(card).toHaveCount(0);
  expect((await (await page.request.get('/api/levels?search=short')).json()).total).toBe(0);
});

test('an assisted win proves nothing', async ({ page }) => {
  await page.goto('/settings');
  await page.getByLabel('Invincible').check();
  await drawAndWin(page, 'runner', 'Helped');
  await expect(screen(page, 'victory')).toBeVisible();
  await press(page, 't');
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('with assist off');
});

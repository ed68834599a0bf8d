import { GAME_IDS } from '@/lib/games';
import { firstOrSlow, SLOW } from '@/tests/support/size';
import { button, dialog, draw, field, press } from './support/author';
import { runUntil } from './support/clock';
import { expect, test } from './support/fixtures';
import { giveName, playKeys, screen } from './support/player';
import { drawAndWin, publish } from './support/publishing';

for (const [place, id] of GAME_IDS.entries()) {
  test(
    `a level of ${id} is drawn, won and published, and someone else plays it onto its board`,
    firstOrSlow(place),
    async ({ page, newVisitor }) => {
      const name = `My <b>${id}</b>`;
      const inputs = await drawAndWin(page, id, name);
      await publish(page);

      const visitor = await newVisitor();
      await visitor.goto('/community');
      const card = visitor.getByRole('listitem').filter({ hasText: name });
      await expect(card).toContainText('by Author');
      await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
      await card.getByRole('link', { name, exact: true }).click();
      await expect(button(visitor, 'Start')).toBeFocused();
      await playKeys(visitor, id, inputs);
      await giveName(visitor, 'Visitor');
      await visitor.goto(visitor.url().replace('/play/', '/leaderboard/'));
      await expect(visitor.getByRole('table')).toContainText(/Author.*Visitor/s);
    },
  );
}

test(
  'only a change of play cancels a win; a published level is found, watched, copied and withdrawn',
  SLOW,
  async ({ page }) => {
    const inputs = await drawAndWin(page, 'runner', 'Short Walk');
    await press(page, 't');
    await draw(page, '1', [0, 0]);
    await button(page, 'Publish').click();
    await expect(dialog(page)).toContainText('Win it yourself');
    await expect(button(page, 'Publish it')).toHaveCount(0);
    await button(page, 'Close').click();
    await playKeys(page, 'runner', inputs, 't');
    await press(page, 't');
    await field(page, 'About').fill('Mind the gap');
    await press(page, 'Enter');
    await publish(page);

    await page.goto('/community');
    await page.getByLabel('Search').fill('the gap');
    await field(page, 'Game').selectOption('Pizza Rush');
    await expect(page.getByText('No such level')).toBeVisible();
    await field(page, 'Game').selectOption('Vault Runner');
    await field(page, 'Order').selectOption('Most played');
    await page.getByRole('link', { name: 'About Short Walk' }).click();
    await expect(page).toHaveURL(/community\/c-/);
    const address = page.url();
    await page.getByRole('link', { name: 'Watch the author’s run' }).click();
    await runUntil(page, screen(page, 'victory'));
    await expect(screen(page, 'victory')).toContainText('the author’s run');

    await page.goto(address);
    await page.getByRole('link', { name: 'Remix' }).click();
    await expect(page.getByRole('status', { name: 'Message' })).toContainText('Opened a copy');
    await page.goto(address);
    page.once('dialog', (question) => question.accept());
    await button(page, 'Withdraw').click();
    await expect(page.getByText('This level was withdrawn')).toBeVisible();
    await page.goto(address.replace('/community/', '/play/runner/'));
    await expect(page.getByText('This level was withdrawn')).toBeVisible();
    expect((await (await page.request.get('/api/levels?search=short')).json()).total).toBe(0);
  },
);

test('an assisted win proves nothing', async ({ page }) => {
  await page.goto('/settings');
  await page.getByLabel('Invincible').check();
  await drawAndWin(page, 'runner', 'Helped');
  await expect(screen(page, 'victory')).toBeVisible();
  await press(page, 't');
  await button(page, 'Publish').click();
  await expect(dialog(page)).toContainText('with assist off');
});

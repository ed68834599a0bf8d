import { solution, winAfter } from '@/tests/support/replays';
import { SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test.use({ reducedMotion: 'reduce' });

const BOARD = '/leaderboard/windows/01-hello-world';

async function post(page, path, data) {
  const response = await page.request.post(path, { data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

const rows = (page, table = 'Everyone') =>
  page.getByRole('table', { name: table }).locator('tbody tr');

test(
  'a board tells the real Maya from a guest, and finds, filters and ranks its players',
  SLOW,
  async ({ page, newVisitor }) => {
    await post(page, '/api/players', { name: 'Maya/é' });
    await post(page, '/api/scores', { name: 'Maya/é', replay: winAfter(50) });
    for (const names of [
      ['Maya/é', 'B', 'C', 'D', 'E', 'Sixth'],
      ['F', 'G', 'H', 'Latest'],
    ]) {
      const guest = await newVisitor();
      for (const [wait, name] of names.entries())
        await post(guest, '/api/scores', { name, replay: winAfter(wait) });
    }

    await page.goto('/');
    await expect(page.getByText(/Latest guest +beat your best on Hello, World/)).toBeVisible();
    await expect(rows(page, 'Record holders')).toHaveText([/Maya\/é guest *1 record/]);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.reload();
    await expect(rows(page, 'Recent runs').first()).toContainText('Latest');
    await expect(page.getByText('beat your best')).toHaveCount(0);

    await page.goto(BOARD);
    await expect(page.getByText('10 players. The fair view hides 1 run.')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Near me' }).click();
    await expect(rows(page)).toHaveCount(6);
    await page.getByRole('link', { name: 'All runs' }).click();
    await expect(rows(page)).toHaveCount(11);
    await page.getByRole('searchbox').fill('maya');
    await page.keyboard.press('Enter');
    await expect(rows(page)).toHaveText([/^1Maya\/é guest/, /^11Maya\/é +you/]);

    await rows(page).getByRole('link', { name: 'Maya/é' }).click();
    await expect(page).toHaveTitle(/^Maya\/é/);
    await expectAccessible(page);
    await page.getByRole('link', { name: '#1 in the arcade' }).click();
    await expect(rows(page, 'Top players')).toHaveText([/^1Maya\/é +you3$/]);
    await expectAccessible(page);
  },
);

test(
  'a moderator deals with a report, a flag and a rude name, and undoes a ban',
  SLOW,
  async ({ page, site, newVisitor }) => {
    const cheat = await newVisitor();
    const copy = await post(cheat, '/api/scores', {
      name: 'Copycat',
      replay: solution('pizza', '01-first-order'),
    });
    await post(cheat, '/api/scores', { name: 'sh1thead', replay: winAfter(0) });
    await post(page, '/api/players', { name: 'Teacher' });
    await page.goto('/admin');
    await expect(page.getByRole('heading', { name: 'Moderators only' })).toBeVisible();

    await page.goto(`/replays/${copy.id}`);
    await expect(page.getByText('flagged: copy')).toBeVisible();
    await page.getByRole('button', { name: 'Report' }).click();
    await page.getByLabel('What is wrong?').pressSequentially('It is <b>the demo</b>, x');
    await page.getByRole('button', { name: 'Send report' }).click();
    await expect(page.getByRole('dialog', { name: 'Thank you' })).toBeVisible();

    await site.admin('role', 'Teacher', 'moderator');
    await page.goto('/admin');
    await expect(page.getByText('It is <b>the demo</b>, x')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Watch the run' })).toHaveAttribute(
      'href',
      `/replays/${copy.id}`,
    );
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Keep flag' }).click();
    await expect(page.getByRole('tab')).toHaveText([
      /^Reports\s*$/,
      /^Masked 1$/,
      /^Flags\s*$/,
      /Find/,
      /Log/,
    ]);

    await page.getByRole('tab', { name: 'Masked' }).click();
    await page.getByRole('button', { name: 'Ban device' }).click();
    await expect(page.getByRole('dialog')).toContainText('Copycat, sh1thead');
    await page.getByRole('dialog').getByRole('button', { name: 'Ban device' }).click();
    await expect(page.getByText('device banned')).toBeVisible();
    await cheat.goto(BOARD);
    await expect(cheat.getByText('No runs yet')).toBeVisible();

    await page.getByRole('tab', { name: 'Log' }).click();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Banned the device' })
      .getByRole('button', { name: 'Undo' })
      .click();
    await expect(page.getByText('undone', { exact: true })).toBeVisible();
    await page.getByRole('tab', { name: 'Masked' }).click();
    await page.getByRole('button', { name: 'Rename' }).click();
    await page.getByLabel('New name').fill('Pupil');
    await page.keyboard.press('Enter');
    await expect(page.getByText('All clear')).toBeVisible();
    await cheat.reload();
    await expect(rows(cheat)).toHaveText([/Pupil guest/]);
  },
);

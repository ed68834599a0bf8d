import Libsql from 'libsql';
import { winAfter } from '@/tests/support/replays';
import { SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { claim } from './support/account';
import { button, field } from './support/author';
import { expect, INSECURE_HOST, test } from './support/fixtures';
import { giveName, playKeys, screen } from './support/player';

test.use({ reducedMotion: 'reduce' });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const standings = (page) => page.getByRole('table', { name: 'Standings' }).locator('tbody tr');

test.afterEach(({ site }) => site.restart());

test(
  'a teacher runs a cup over plain HTTP, and a pupil joins it in three steps',
  SLOW,
  async ({ page, site, newVisitor }) => {
    await claim(page, 'Teacher');
    await page.goto('/cups/new');
    await field(page, 'Name of the cup').fill('<b>7B</b> cup');
    for (let left = 5; left > 0; left--)
      await page
        .getByRole('button', { name: /^Remove/ })
        .first()
        .click();
    await page.getByRole('combobox', { name: 'Game' }).selectOption('windows');
    for (const level of ['01-hello-world', '02-drag-and-drop']) {
      await page.getByRole('combobox', { name: 'Level' }).selectOption(level);
      await button(page, 'Add').click();
    }
    await expectAccessible(page);
    await button(page, 'Start the cup').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>7B</b> cup');
    const [cupPath, invitation] = [
      new URL(page.url()).pathname,
      await page.getByLabel('Link to share').inputValue(),
    ];
    await link(page, 'Projector').click();
    await expect(page.getByRole('img', { name: 'QR code to join' })).toBeVisible();

    const pupil = await newVisitor();
    await pupil.goto(invitation.replace('127.0.0.1', INSECURE_HOST));
    await expect(button(pupil, 'Claim this name')).toBeVisible();
    await field(pupil, 'Name').fill('Maya');
    await pupil.keyboard.press('Enter');
    await button(pupil, 'I have saved it').click();
    await link(pupil, 'Play').click();
    await expect(screen(pupil, 'menu')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Members' })).toContainText('Maya');

    await playKeys(pupil, 'windows', winAfter(5).inputs);
    await expect(screen(pupil, 'victory')).toContainText('You are #1 on this level in the cup');
    await expect(page.getByRole('list', { name: 'Standings' })).toHaveText(/1Maya100/);
    await expectAccessible(page);
    await button(pupil, 'Next level').click();
    await expect(pupil).toHaveURL(/02-drag-and-drop\?cup=/);

    const late = await newVisitor();
    await claim(late, 'Noor');
    await late.goto('/cups');
    await field(late, 'Have a join code?').fill(
      (await page.getByLabel('Join code').innerText()).toLowerCase(),
    );
    await button(late, 'Join').click();
    await late.getByRole('button', { name: 'Join as Noor' }).click();
    await link(late, 'Play').click();
    await expect(screen(late, 'menu')).toBeVisible();
    await page.goto(cupPath);
    await expectAccessible(page);

    // The cup closes while Noor is playing.
    await site.restart(undefined, { STATECADE_CLOCK: inDays(8) });
    await playKeys(late, 'windows', winAfter(0).inputs);
    await expect(screen(late, 'victory')).toContainText(
      'The cup has closed, so this run is kept as practice',
    );
    await page.reload();
    await expect(page.getByRole('list', { name: 'Podium' })).toHaveText(/^Maya\s*100 points$/);
    await link(page.getByRole('list', { name: 'Podium' }), 'Maya').click();
    await expect(page.getByRole('list', { name: 'Trophies' })).toHaveText(
      '#1 of 1 in a cupA private cup',
    );
    await page.goBack();
    await button(page, 'Remove Maya').click();
    await page.getByLabel('Only their best run on Hello, World').check();
    await button(page.getByRole('dialog'), 'Remove').click();
    await expect(standings(page)).toHaveCount(0);
  },
);

test(
  'the hall leads with the daily, which a guest plays, ranks in and shares',
  SLOW,
  async ({ page, site }) => {
    test.setTimeout(400_000);
    const onMonday = (time) => ({ STATECADE_DAILY: 'on', STATECADE_CLOCK: `2031-03-03T${time}Z` });
    await site.restart(undefined, onMonday('22:00:00'));
    await expect
      .poll(async () => (await page.request.get('/api/daily')).status(), { timeout: 300_000 })
      .toBe(200);
    // No route gives the solution today, but the host's backup has it.
    const backup = test.info().outputPath('backup.db');
    await site.admin('backup', backup);
    const { solution } = new Libsql(backup)
      .prepare("select solution from cup_levels where game = 'invaders' and level = 'd-20310303'")
      .get();
    const { inputs } = JSON.parse(solution);
    // With the daily off, no core is spent on making tomorrow's.
    await site.restart(undefined, { ...onMonday('22:30:00'), STATECADE_DAILY: 'off' });

    await page.goto('/');
    const today = page.getByRole('region', { name: 'Today’s five' });
    await expect(today.getByRole('timer')).toHaveText(/^1:2\d:\d\d$/);
    await expect(today.getByRole('listitem')).toHaveCount(5);
    await expectAccessible(page);
    await today.getByRole('listitem').filter({ hasText: 'Invaders' }).getByRole('link').click();
    await expect(screen(page, 'menu')).toBeVisible();
    await playKeys(page, 'invaders', inputs);
    await giveName(page, 'Guest');
    await expect(screen(page, 'victory')).toContainText('It does not count today');
    await site.admin('allow', 'run', /^\w{24}/m.exec(await site.admin('export'))[0]);

    await link(page, 'The daily').click();
    await expect(standings(page)).toHaveText([/Guest guest you.*100$/]);
    await expect(page.getByLabel('Your result, to share')).toHaveValue(
      /⬛🏆⬛⬛⬛\n#1 of 1 · 100 points\n.*\/daily\/2031-03-03$/,
    );
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectAccessible(page);
  },
);

test('an editor surprises its maker with a level that opens cleanly', SLOW, async ({ page }) => {
  await page.goto('/editor/pizza');
  await button(page, 'Surprise me').click();
  await expect(button(page, 'Open it')).toBeVisible({ timeout: 90_000 });
  const name = (await page.getByRole('dialog').locator('b').innerText()).slice(0, -1);
  await button(page, 'Open it').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
});

import { formatTime } from '@/lib/engine/display';
import { RELEASES } from '@/tests/support/released';
import { SLOW } from '@/tests/support/size';
import { button, field, openEditor } from './support/author';
import { expect, test } from './support/fixtures';
import { openSettings, runTime, screen } from './support/player';

const hostedNames = async (page, board) =>
  (await (await page.request.get(`/api/scores/${board}`)).json()).entries.map(({ name }) => name);

async function expectSettings(page, { name, music, key }) {
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.getByLabel('Music')).toHaveValue(String(music));
  await expect(button(page, `Remove ${key.name} from ${key.control}`)).toBeVisible();
}

async function expectGame(page, { id, level, run, campaignTime }) {
  await page.goto(`/leaderboard/${id}/${run.level}`);
  await page.getByRole('tab', { name: 'This device' }).click();
  await expect(page.getByRole('table', { name: 'This device' })).toContainText(
    formatTime(run.ticks),
  );

  await page.goto(`/play/${id}/campaign`);
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(runTime(page)).toHaveAccessibleName(campaignTime);

  await page.goto(`/games/${id}`);
  await page.getByRole('region', { name: 'My levels' }).getByText(level.name).click();
  await expect(screen(page, 'menu')).toContainText(level.name);

  await openEditor(page, id);
  await expect(field(page, 'Name')).toHaveValue(level.name);
}

for (const { version, file, json, games, settings, unsent } of RELEASES) {
  test.describe(`a browser that used ${version}`, () => {
    test.use({
      storageState: ({ site }, use) =>
        use({ cookies: [], origins: [{ ...json('browser.json').storage, origin: site.url }] }),
    });

    test('has its settings, runs, campaigns, levels and drafts', SLOW, async ({ page }) => {
      await openSettings(page);
      await expectSettings(page, settings);
      await expect.poll(() => hostedNames(page, unsent)).toContain(settings.name);
      for (const game of games) await expectGame(page, game);
      await expect(page.getByText('could not be read')).toHaveCount(0);
    });
  });

  test(
    `saves that ${version} exported are imported, and its links play`,
    SLOW,
    async ({ page }) => {
      await openSettings(page);
      const choosing = page.waitForEvent('filechooser');
      await button(page, 'Import').click();
      await (await choosing).setFiles(file('saves.json'));
      await expect(page.getByText('saves.json is imported.')).toBeVisible();
      await expectSettings(page, settings);
      await expectGame(page, games[0]);

      for (const { level } of games) {
        await page.goto(level.link);
        await expect(screen(page, 'menu')).toContainText(level.name);
      }
    },
  );
}

for (const { version, file, json, player, clock } of RELEASES.filter((each) => each.player)) {
  test.describe(`a browser that was signed in to ${version}`, () => {
    const { cookies, storage } = json('player-browser.json');
    test.use({
      storageState: ({ site }, use) =>
        use({ cookies: [], origins: [{ ...storage, origin: site.url }] }),
    });
    test.afterEach(({ site }) => site.restart());

    test('still is, and has its runs and trophies', SLOW, async ({ page, context, site }) => {
      const restore = async () => void (await site.admin('restore', file('statecade.db')));
      await site.restart(restore, { STATECADE_CLOCK: clock });
      await context.addCookies(cookies.map((cookie) => ({ ...cookie, url: site.url })));

      await page.goto('/leaderboard/windows/01-hello-world');
      await page.getByRole('tab', { name: 'This device' }).click();
      await expect(page.getByRole('table', { name: 'This device' })).toContainText(player.name);
      await page.getByRole('link', { name: `Account of ${player.name}` }).click();
      await page.getByRole('link', { name: 'Your profile' }).click();
      const trophies = page.getByRole('list', { name: 'Trophies' }).getByRole('listitem');
      await expect(trophies).toHaveCount(player.trophies);
    });
  });
}

import { readFile } from 'node:fs/promises';
import { dropFiles } from './support/author';
import { runTicks, runUntil } from './support/clock';
import { expect, INSECURE_HOST, test } from './support/fixtures';
import { giveName, playKeys, screen, storedInputs } from './support/player';

const RUNNER = '01-night-shift';

async function enter(site, name, game, level, wait = '') {
  const replay = JSON.parse(await readFile(`public/levels/${game}/${level}.replay.json`, 'utf8'));
  const body = JSON.stringify({ name, replay: { ...replay, inputs: wait + replay.inputs } });
  const response = await fetch(`${site.url}/api/scores`, { method: 'POST', body });
  expect(response.status).toBe(201);
  return response.json();
}

test('a row opens its replay, which seeks, steps, speeds up and downloads', async ({
  page,
  site,
}) => {
  const { id, ticks } = await enter(site, 'Watched', 'runner', RUNNER);
  // It is the stored solution, so it is flagged.
  await site.admin('allow', 'run', id);
  await page.goto('/leaderboard');
  await expect(page.getByRole('table', { name: 'Vault Runner recent runs' })).toContainText(
    'Watched',
  );
  await page.goto(`/leaderboard/runner/${RUNNER}`);
  await page
    .getByRole('row', { name: /Watched/ })
    .getByRole('link', { name: 'Watch' })
    .click();
  await expect(page.getByLabel('Link to share')).toHaveValue(`${site.url}/replays/${id}`);

  const position = page.getByRole('slider', { name: 'Position' });
  await page.getByRole('button', { name: 'Pause' }).click();
  await position.fill('3');
  await page.getByRole('button', { name: 'Step forward' }).click();
  await page.keyboard.press('Period');
  await page.keyboard.press('Comma');
  await expect(position).toHaveValue('4');
  const [first] = /^[a-z]+/.exec(storedInputs('runner', RUNNER));
  await expect(page.getByLabel('Buttons held').locator('[aria-current=true]')).toHaveText(
    new RegExp(first, 'i'),
  );

  await page.getByRole('button', { name: '8×' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  // A second more than it takes at this speed, and far less than it would at the usual one.
  await runTicks(page, Math.ceil(ticks / 8) + 60);
  await expect(position).toHaveValue(String(ticks));

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const text = await readFile(await (await saving).path(), 'utf8');
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/replays');
  await page.getByRole('button', { name: 'Open a file' }).click({ trial: true });
  await expect(async () => {
    await dropFiles(page, { 'saved.json': `\uFEFF${text}` });
    await expect(page.getByText(/^Won after/)).toBeVisible({ timeout: 2000 });
  }).toPass();

  await dropFiles(page, { 'notes.txt': 'not a replay' });
  await expect(page.getByText('notes.txt did not open. The file is not a replay')).toBeVisible();
  await expect(position).toHaveAttribute('max', String(ticks));
});

test('a replay that does not exist is a 404 page', async ({ page }) => {
  expect((await page.goto('/replays/0123456789abcdef01234567')).status()).toBe(404);
});

test('over plain HTTP, a player races a row and then their best, and shares the run', async ({
  page,
  site,
}) => {
  const level = '02-drag-and-drop';
  const inputs = storedInputs('windows', '01-hello-world');
  await enter(site, 'Dawdler', 'windows', '01-hello-world', 'idle*30 ');
  const origin = site.url.replace('127.0.0.1', INSECURE_HOST);
  await page.goto(`${origin}/leaderboard/windows/01-hello-world`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  await page
    .getByRole('row', { name: /Dawdler/ })
    .getByRole('link', { name: 'Race' })
    .click();
  await expect(screen(page, 'menu')).toContainText('Racing Dawdler');
  await expect(page.locator('[data-entity=ghost]')).toHaveCount(1);
  await playKeys(page, 'windows', inputs);
  await expect(screen(page, 'victory')).toContainText('You beat Dawdler (guest) by 0:00.50!');
  await giveName(page, 'Racer');

  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'your best' }).click();
  await expect(screen(page, 'menu')).toContainText('Racing your best');
  await playKeys(page, 'windows', `idle*60 ${inputs}`);
  await expect(screen(page, 'victory')).toContainText('You lost to your best by 0:01.00.');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await page.locator('tr[aria-current]').getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  await page.goBack();
  await page.getByRole('tab', { name: 'This device' }).click();
  await page.getByRole('link', { name: 'Watch', exact: true }).first().click();
  await expect(page.getByText('Replay by Racer')).toBeVisible();

  await page.goto(`${origin}/play/windows/${level}?ghost=record`);
  await expect(screen(page, 'menu')).toContainText('No ghost: Nobody holds the record yet');
});

test('a run finished while the server is down is entered once it is back', async ({
  page,
  site,
}) => {
  await page.goto(`/play/runner/${RUNNER}`);
  await expect(screen(page, 'menu')).toBeVisible();
  await site.restart(async () => {
    await playKeys(page, 'runner', storedInputs('runner', RUNNER));
    await page.getByLabel('Your name').fill('Stranded');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toContainText('will be sent later');
  });
  await runUntil(page, page.getByRole('status').filter({ hasText: 'Verified. Stranded is #' }));
  expect((await site.admin('export')).match(/Stranded/g)).toHaveLength(1);
});

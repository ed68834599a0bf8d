import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { SLOW } from '@/tests/support/size';
import { expectAccessible } from './support/accessibility';
import { claim, expectSignedIn, recoveryCode, signIn } from './support/account';
import { button, field, press } from './support/author';
import { expect, INSECURE_HOST, test } from './support/fixtures';
import { giveName, openSettings, screen, winLevel } from './support/player';

test.use({ reducedMotion: 'reduce' });

/** It has one obvious input, so the server flags no run of it. */
const LEVEL = '01-hello-world';
const win = (page: Page, origin = '') => winLevel(page, 'windows', LEVEL, origin);
/** Its stored solution is flagged. */
const winByCopy = (page: Page) => winLevel(page, 'pizza', '01-first-order');

async function rows(page: Page) {
  const { entries } = await (await page.request.get(`/api/scores/windows/${LEVEL}`)).json();
  return entries.map(({ name, player }) => (player ? name : `guest ${name}`));
}

async function expectMedal(page: Page, count = 1) {
  await page.goto('/games/windows');
  const card = page.getByRole('listitem').filter({ hasText: /Hello,? World/i });
  await expect(card).toBeVisible();
  await expect(card.getByRole('img', { name: 'author medal' })).toHaveCount(count);
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

test('over plain HTTP, one press claims a name, and no key loses its code', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 750, height: 342 });
  await win(page, site.url.replace('127.0.0.1', INSECURE_HOST));
  await giveName(page, 'Maya');
  await button(page, 'Claim this name').click();
  const code = await recoveryCode(page);
  await expect(field(page, 'Your recovery code')).toBeFocused();
  await press(page, 'Enter KeyR Escape Escape');
  await button(page, 'Copy').click();
  await press(page, 'KeyR');
  await expect(button(page, 'Copied')).toBeVisible();
  await expect(button(page, 'I have saved it')).toBeInViewport({ ratio: 1 });
  expect(await downloaded(page, 'Download')).toContain(code);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    code,
  );
  await expectAccessible(page);

  await button(page, 'I have saved it').click();
  await expect(page.getByRole('list', { name: 'The guest’s runs' })).toContainText(/Hello/);
  expect(await rows(page)).toEqual(['guest Maya']);
  await button(page, 'Yes, make it mine').click();
  await expect(page.getByRole('dialog', { name: 'Your account' })).toHaveCount(0);
  expect(await rows(page)).toEqual(['Maya']);
  await press(page, 'KeyR');
  await expect(screen(page, 'play')).toBeVisible();
});

test('a taken name offers signing in, and another name takes the run with it', async ({
  page,
  newVisitor,
}) => {
  await claim(await newVisitor(), 'Maya');
  await win(page);
  await giveName(page, 'MAYA');
  await button(page, 'Claim this name').click();
  await expect(page.getByText('MAYA is taken')).toBeVisible();
  await expect(button(page, 'Sign in')).toBeFocused();
  await field(page, 'Or choose another name').fill('Maya R');
  await press(page, 'Enter');
  await button(page, 'I have saved it').click();
  await expect(page.getByText('Verified. Maya R is #')).toBeVisible();
  expect(await rows(page)).toEqual(['guest MAYA', 'Maya R']);
});

test(
  'a link adds a device, medals follow, and either device can sign the other out',
  SLOW,
  async ({ page, newVisitor }) => {
    await claim(page, 'Ada');
    await win(page);
    await expect(page.getByRole('status')).toContainText('Verified. Ada is #1 on the board');
    await page.goto('/account');
    await button(page, 'Add a device').click();
    await expect(page.getByRole('timer')).toHaveText(/^9:5\d$/);
    await expect(page.getByText('This address works only on this computer')).toBeVisible();
    await expectAccessible(page);

    const phone = await newVisitor();
    await phone.goto(await field(page, 'Link to share').inputValue());
    await expect(phone.getByRole('heading', { name: 'Sign in as Ada?' })).toBeVisible();
    await expect(phone).toHaveURL(/\/account$/);
    await button(phone, 'Sign in').click();
    await expectSignedIn(phone, 'Ada');
    await expect(phone).toHaveURL(/\/account$/);
    await expectMedal(phone);
    await phone.evaluate(() => localStorage.clear());
    await expectMedal(phone);

    await button(page, 'Done').click();
    await page.getByRole('button', { name: /^Sign out ./ }).click();
    await expect(page.getByText('Signed out', { exact: true })).toBeVisible();
    await expectMedal(phone, 0);
    await expect(phone.getByText('This device has been signed out')).toBeVisible();
  },
);

test(
  'on a shared computer, a waiting run goes only to the player who made it',
  SLOW,
  async ({ page, context, newVisitor }) => {
    const code = await claim(await newVisitor(), 'Ada');
    await signIn(page, 'Ada', code, { shared: true });
    const cookie = (await context.cookies()).find(({ name }) => name === 'statecade_session');
    expect(cookie.expires, 'it ends with the browser').toBe(-1);
    await page.route('**/api/{scores,session}', (route) => route.abort());
    await win(page);
    await expect(page.getByRole('status')).toContainText('will be sent later');

    await page.goto('/account');
    await button(page, 'Sign out').click();
    await expect(page.getByText('1 run of yours could not be sent')).toBeVisible();
    await button(page, 'Sign out anyway').click();
    await expect(page.getByText('You are still signed in')).toBeVisible();
    await page.unrouteAll();
    await page.route('**/api/scores', (route) => route.abort());
    await button(page, 'Sign out').click();
    await button(page, 'Sign out anyway').click();
    await expect(field(page, 'Name')).toHaveValue('');
    await expectAccessible(page);
    await page.unrouteAll();
    expect((await page.request.get('/api/account/devices')).status()).toBe(401);

    await win(page);
    await expect(page.getByLabel('Your name')).toHaveValue('');
    await claim(page, 'Bo');
    expect(await rows(page)).toEqual([]);
    await button(page, 'Yes, send as mine').click();
    await button(page, 'Sign out').click();
    await expect(field(page, 'Name')).toBeVisible();
    expect(await rows(page)).toEqual(['Bo']);
    await signIn(page, 'Ada', code);
    await expect.poll(() => rows(page)).toEqual(['Bo', 'Ada']);
  },
);

test(
  'a player replaces their code, renames, exports and deletes',
  SLOW,
  async ({ page, newVisitor }) => {
    const oldCode = await claim(page, 'Ada');
    await button(page, 'Replace the code').click();
    await button(page, 'Yes, replace it').click();
    const code = await recoveryCode(page);
    expect(code).not.toBe(oldCode);
    await button(page, 'I have saved it').click();
    const other = await newVisitor();
    await signIn(other, 'Ada', code);

    await button(page, 'Change name').click();
    await field(page, 'New name').fill('<i>Ada</i>');
    await press(page, 'Enter');
    await expectSignedIn(page, '<i>Ada</i>');
    await other.goto('/');
    await expect(other.getByRole('link', { name: 'Account of <i>Ada</i>' })).toBeVisible();
    expect(await downloaded(page, 'Export')).toContain('<i>Ada</i>');

    await button(page, 'Delete account').click();
    await field(page, 'Type your name to confirm').fill('Bo');
    await press(page, 'Enter');
    await expect(page.getByText('Nothing was deleted')).toBeVisible();
    await field(page, 'Type your name to confirm').fill('<i>Ada</i>');
    await press(page, 'Enter');
    await expect(page.getByText('Your account has been deleted')).toBeVisible();
    await other.reload();
    await expect(other.getByRole('link', { name: 'Sign in', exact: true })).toBeVisible();
  },
);

test(
  'a flagged run is told of once, on its end screen, and can be disputed',
  SLOW,
  async ({ page }) => {
    await winByCopy(page);
    await giveName(page, 'Ada');
    await expect(screen(page, 'victory')).toContainText('so the fair board leaves it out');
    for (const [width, height] of [
      [360, 640],
      [750, 342],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByRole('dialog', { name: 'Victory' })).toBeInViewport({ ratio: 1 });
    }
    await button(page, 'This is my own run').click();
    await expect(page.getByText('Sent to the moderators')).toBeVisible();
    await page.goto('/settings', { waitUntil: 'networkidle' });
    await expect(page.getByLabel('Notices')).toHaveCount(0);
  },
);

test(
  'a run that is flagged in the background is told of on the next page',
  SLOW,
  async ({ page }) => {
    await winByCopy(page);
    await openSettings(page);
    await page.getByLabel('Your name').fill('Ada L');
    await press(page, 'Enter');
    await expect(page.getByLabel('Notices')).toContainText('A run by Ada L');
    await button(page, 'OK').click();
    await expect(page.getByLabel('Notices')).toHaveCount(0);
  },
);

test("the header is one row on a phone, and has the host's name even offline", async ({ page }) => {
  const name = '<b>The arcade of Saint Mary’s School</b>';
  await page.setViewportSize({ width: 360, height: 640 });
  await page.route('**/api/site', (route) => route.fulfill({ json: { name, claimedOnly: false } }));
  await claim(page, 'A rather long name');
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/settings');
  await expect(page).toHaveTitle(`Settings · ${name}`);
  const header = page.getByRole('banner');
  expect((await header.boundingBox()).height).toBeLessThanOrEqual(60);
  for (const link of await header.getByRole('link').all())
    await expect(link).toBeInViewport({ ratio: 1 });
  await header.getByRole('link', { name }).click();
  await expect(page).toHaveTitle(name);
});

/** What a player does with their account in a browser. */

import { expect, type Page } from '@playwright/test';
import { button, field } from './author';

export const recoveryCode = (page: Page): Promise<string> =>
  field(page, 'Your recovery code').inputValue();

export const expectSignedIn = (page: Page, name: string) =>
  expect(page.getByRole('heading', { level: 1, name, exact: true })).toBeVisible();

/** Claims a name on the account page, and gives its recovery code. */
export async function claim(page: Page, name: string): Promise<string> {
  await page.goto('/account');
  await button(page, 'Claim a name').click();
  await field(page, 'Name').fill(name);
  await button(page, 'Claim this name').click();
  const code = await recoveryCode(page);
  await button(page, 'I have saved it').click();
  await expectSignedIn(page, name);
  return code;
}

export async function signIn(page: Page, name: string, code: string, { shared = false } = {}) {
  await page.goto('/account');
  await field(page, 'Name').fill(name);
  await field(page, 'Recovery code').fill(code);
  await page.getByLabel('This is a shared computer').setChecked(shared);
  await button(page, 'Sign in').click();
  await expectSignedIn(page, name);
}

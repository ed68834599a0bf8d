/** Keeps what the browser remembers of the account and the site true. Every page loads this, so it is small. */

import type { Account, SessionAnswer, Site } from '@/lib/api/players';
import { requestJson } from '../network/request';
import { account, forgetAccount, noteSignedOut, wasSignedOut } from '../saves/account';
import { playerName } from '../saves/profile';
import { site } from '../saves/site';

/** The server ends a sign-in on a shared computer after this long. */
const SHARED_MS = 12 * 60 * 60 * 1000;

/** It holds no secret. Like the server's own cookie, it is gone once the browser has closed. */
const BROWSER_OPEN_COOKIE = 'statecade_shared=1';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Notes a new sign-in. From here on runs are the player's, and not a guest's. */
export function rememberSignIn(player: Account, shared: boolean): void {
  if (shared) document.cookie = `${BROWSER_OPEN_COOKIE}; Path=/; SameSite=Lax`;
  account.update(() => ({ ...player, sharedUntil: shared ? Date.now() + SHARED_MS : undefined }));
  playerName.update(() => null);
  wasSignedOut.update(() => false);
}

/** Notes what the server now says of the player, such as a new name. */
export function rememberPlayer(player: Account): void {
  const known = account.read();
  if (known?.id !== player.id) return rememberSignIn(player, false);
  const next = { ...known, ...player };
  if (!isSame(known, next)) account.update(() => next);
}

/** Forgets a shared computer's sign-in that has run out. It needs no network. */
export function expireSharedSignIn(): void {
  const until = account.read()?.sharedUntil;
  if (until && (Date.now() > until || !document.cookie.includes(BROWSER_OPEN_COOKIE))) {
    forgetAccount();
  }
}

/** Asks the server who is signed in. */
export async function refreshAccount(): Promise<void> {
  const known = account.read();
  const { player } = await requestJson<SessionAnswer>('/api/session');
  // Somebody has signed in or out meanwhile, so the answer is stale.
  if (account.read() !== known) return;
  if (player) rememberPlayer(player);
  else if (known) noteSignedOut(known.id);
}

export async function refreshSite(): Promise<void> {
  const { name, claimedOnly } = await requestJson<Site>('/api/site');
  if (!isSame(site.read(), { name, claimedOnly })) site.update(() => ({ name, claimedOnly }));
}

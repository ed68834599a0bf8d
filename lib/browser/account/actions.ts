/** What a player does with their account: each asks the server, and then updates this browser. */

import type { Claim } from '@/lib/api/players';
import * as api from '../network/account';
import { isSignedOut } from '../network/request';
import { account, forgetAccount, noteSignedOut } from '../saves/account';
import { outbox } from '../saves/outbox';
import { nameSkipped } from '../saves/profile';
import { dropFetchedBests, syncBests } from './bests';
import { refreshAccount, rememberPlayer, rememberSignIn } from './refresh';

/** For work that nobody waits for. If it fails, a later visit does it again. */
export const inBackground = (work: Promise<unknown>): void => void work.catch(() => undefined);

/** Makes a request that needs a sign-in, and notices if that has ended. */
export async function asPlayer<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  const player = account.read();
  try {
    return await ask();
  } catch (error) {
    if (player && isSignedOut(error)) noteSignedOut(player.id);
    throw error;
  }
}

export async function claimName(name: string, shared: boolean): Promise<Claim> {
  const claim = await api.postPlayer(name, shared);
  const player = { id: claim.id, name: claim.name, role: null, masked: false, banned: false };
  rememberSignIn(player, shared);
  // A claim's answer does not say whether the name is masked.
  inBackground(refreshAccount());
  return claim;
}

export async function signIn(credentials: api.Credentials): Promise<void> {
  const { player } = await api.postSession(credentials);
  if (player) rememberSignIn(player, credentials.shared);
  inBackground(syncBests('all'));
}

/** How many of the signed-in player's runs have not reached the server. */
export function countUnsentRuns(): number {
  const id = account.read()?.id;
  return outbox.read().filter(({ player }) => id && player === id).length;
}

function leave(): void {
  forgetAccount();
  dropFetchedBests();
  nameSkipped.update(() => false);
}

/** If the server cannot be told, this fails and changes nothing: the cookie would still work. */
export async function signOut(): Promise<void> {
  await api.deleteSession();
  leave();
}

export async function rename(name: string): Promise<void> {
  const { player } = await asPlayer(() => api.patchName(name));
  if (player) rememberPlayer(player);
}

export async function deleteAccount(player: string, typedName: string): Promise<void> {
  await asPlayer(() => api.deletePlayer(typedName));
  outbox.update((waiting) => waiting.filter((run) => run.player !== player));
  leave();
}

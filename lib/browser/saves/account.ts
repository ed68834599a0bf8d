/**
 * Who is signed in, as this browser last heard. It grants nothing: the server goes by its cookie.
 * It is remembered so that a run made offline still knows whose it is.
 */

import * as v from 'valibot';
import type { Account } from '@/lib/api/players';
import { playerName } from './profile';
import { Slot } from './slot';

const accountSchema = v.object({
  id: v.string(),
  name: v.string(),
  role: v.nullable(v.literal('moderator')),
  masked: v.boolean(),
  banned: v.boolean(),
  /** On a shared computer: when the sign-in ends at the latest, in milliseconds since 1970. */
  sharedUntil: v.optional(v.number()),
});

export type RememberedAccount = Account & { readonly sharedUntil?: number };

export const account = new Slot<RememberedAccount | null>(
  'device:account',
  v.nullable(accountSchema),
  null,
);

/** Set when a sign-in was ended from elsewhere, until the player has been told. */
export const wasSignedOut = new Slot('device:signed-out', v.boolean(), false);

/** Whose a run is. A guest has no `player`, and somebody who has given no name has neither. */
export interface Owner {
  readonly name: string | null;
  /** The claimed player's id. */
  readonly player?: string;
}

/** A player is the same through a rename, and is never the guest of the same name. */
export const isSameOwner = (a: Owner, b: Owner): boolean =>
  a.player === b.player && (a.player !== undefined || a.name === b.name);

/** Whose the next run is. Signing in clears the guest's name, so one that is set was chosen since. */
export function currentOwner(): Owner {
  const [guest, player] = [playerName.read(), account.read()];
  return guest === null && player ? { name: player.name, player: player.id } : { name: guest };
}

/** The signed-in player if the name is theirs, and otherwise a guest. */
export function ownerNamed(name: string): Owner & { readonly name: string } {
  const player = account.read();
  const isTheirs = player && player.name.toLowerCase() === name.toLowerCase();
  return isTheirs ? { name: player.name, player: player.id } : { name };
}

/** Puts the runs to come under a name. */
export function playAs(name: string): void {
  playerName.update(() => (ownerNamed(name).player ? null : name));
}

/** Whether the server would take this owner's runs from this browser now. */
export const isPresent = ({ player }: Pick<Owner, 'player'>): boolean =>
  player === undefined || player === account.read()?.id;

/** Leaves no name filled in for the next person. */
export function forgetAccount(): void {
  account.update(() => null);
  playerName.update(() => null);
}

/** The server says that this player is not signed in here. */
export function noteSignedOut(player: string): void {
  const known = account.read();
  if (known?.id !== player) return;
  forgetAccount();
  if (!known.sharedUntil) wasSignedOut.update(() => true);
}

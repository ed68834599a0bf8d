/** Who is asking, and what is theirs. */

import { Refusal } from '@/lib/engine/refusal';
import { readAlike } from './storage/name-keys';
import { hashDevice, hashSignIn } from './secrets';
import { withDatabase } from './storage/database';
import { findPlayer, isBanned, type Player } from './storage/players';
import type { Author, Database, SignInRow } from './storage/schema';
import { findSignIn } from './storage/sign-ins';
import type { Submission } from './submission';

/** The raw values of a request's cookies. */
export interface Cookies {
  readonly device?: string;
  readonly signIn?: string;
}

export interface Visitor {
  /** The hash of the device's cookie, if it has one. */
  readonly device?: string;
  readonly player?: Player;
  readonly signIn?: SignInRow;
}

export type SignedIn = Visitor & Required<Pick<Visitor, 'player' | 'signIn'>>;

export async function identify(cookies: Cookies): Promise<Visitor> {
  const device = cookies.device && hashDevice(cookies.device);
  if (cookies.signIn === undefined) return { device };
  const cookieHash = hashSignIn(cookies.signIn);
  return withDatabase(async (db) => {
    const signIn = await findSignIn(db, cookieHash);
    const player = signIn && (await findPlayer(db, signIn.player_id));
    return player ? { device, player, signIn } : { device };
  });
}

export function signedIn({ device, player, signIn }: Visitor): SignedIn {
  if (player && signIn) return { device, player, signIn };
  throw new Refusal('signed-out', 'This device is not signed in');
}

/** A claimed player's work is theirs only while they are signed in, whichever device sent it. */
export const isOwn = ({ device, player }: Visitor, work: Omit<Author, 'name'>): boolean =>
  work.player_id === null ? work.device === device : work.player_id === player?.id;

/** The `owner` of each board row that is the visitor's. */
export const ownersOf = ({ device, player }: Visitor): string[] =>
  [player?.id, device].filter((owner) => owner !== undefined);

/** A device that drops its cookie is still known by its sign-in. */
export const isVisitorBanned = (db: Database, visitor: Visitor): Promise<boolean> =>
  isBanned(db, ...ownersOf(visitor), visitor.signIn?.device);

export async function checkNotBanned(visitor: Visitor): Promise<void> {
  if (await withDatabase((db) => isVisitorBanned(db, visitor))) {
    throw new Refusal('forbidden', 'A moderator has banned this player or device');
  }
}

export async function isModerator(visitor: Visitor): Promise<boolean> {
  const hasRole = visitor.player?.role === 'moderator';
  return hasRole && !(await withDatabase((db) => isVisitorBanned(db, visitor)));
}

/** Whose a submission is: the signed-in player's if it has their id or their name, or else a guest's. */
export function authorOf(
  { player, device }: Visitor & { readonly device: string },
  { name, player: id }: Pick<Submission, 'name' | 'player'>,
): Author {
  if (player && (id === undefined ? readAlike(name, player.name) : id === player.id)) {
    return { device, name: player.name, player_id: player.id };
  }
  if (typeof id !== 'string') return { device, name, player_id: null };
  throw new Refusal('signed-out', 'This device is not signed in as the player who made the run');
}

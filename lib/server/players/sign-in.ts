/** Claiming a name, and signing devices in and out. */

import Bowser from 'bowser';
import type { Account, Claim, DeviceLink, SignedInDevice } from '@/lib/api/players';
import { Refusal } from '@/lib/engine/refusal';
import { isoTime, now } from '../clock';
import { claimableName } from '../storage/name-keys';
import { screenName } from '../moderation/masks';
import { hashLink, hashRecoveryCode, hashSignIn, newRecoveryCode, newToken } from '../secrets';
import { withDatabase, write } from '../storage/database';
import { ID, newId } from '../storage/ids';
import { addPlayer, findNamed, isBanned } from '../storage/players';
import type { Database } from '../storage/schema';
import { addLink, addSignIn, endSignIns, listSignIns } from '../storage/sign-ins';
import { spendLink, updateSignIn } from '../storage/sign-ins';
import { isVisitorBanned, type SignedIn, type Visitor } from '../visitor';

const HOUR_MS = 60 * 60 * 1000;
/** A player's own device stays signed in for this long after its last visit. */
const LIFE_MS = { own: 400 * 24 * HOUR_MS, shared: 12 * HOUR_MS };
const LINK_LIFE_MS = 10 * 60 * 1000;

/** A device that is signing in. If it is signed in already, that ends. */
export interface Arrival extends Visitor {
  readonly device: string;
  readonly userAgent: string;
  readonly shared: boolean;
}

/** Only words of the library's own, so that a label never holds a stranger's text. */
function labelOf(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent.slice(0, 500) || 'unknown');
  const name =
    Object.values(Bowser.BROWSER_MAP).find((each) => each === browser.name) ?? 'A browser';
  return os.name ? `${name} on ${os.name}` : name;
}

const endOwn = async (db: Database, { signIn }: Visitor): Promise<unknown> =>
  signIn && endSignIns(db, { player_id: signIn.player_id, id: signIn.id });

/** Gives the new sign-in's cookie. */
async function begin(db: Database, player_id: string, arrival: Arrival): Promise<string> {
  const { device, userAgent, shared } = arrival;
  const [cookie, time] = [newToken(), now()];
  await endOwn(db, arrival);
  await addSignIn(db, {
    id: newId(),
    cookie_hash: hashSignIn(cookie),
    player_id,
    device,
    label: labelOf(userAgent),
    shared: shared ? 1 : 0,
    created_at: time,
    seen_at: time,
    expires_at: time + (shared ? LIFE_MS.shared : LIFE_MS.own),
  });
  return cookie;
}

export function claim(typed: string, arrival: Arrival): Promise<Claim & { cookie: string }> {
  const name = claimableName(typed);
  const recoveryCode = newRecoveryCode();
  return write(async (db) => {
    const id = await addPlayer(db, name, hashRecoveryCode(recoveryCode));
    await screenName(db, name);
    return { id, name, recoveryCode, cookie: await begin(db, id, arrival) };
  });
}

export interface Credentials {
  readonly name: string;
  readonly recoveryCode?: string;
  readonly link?: string;
}

/** Gives the new sign-in's cookie. An unknown name is refused in the same words as a wrong code. */
export function signIn(
  { name, recoveryCode = '', link }: Credentials,
  arrival: Arrival,
): Promise<string> {
  return write(async (db) => {
    const player = await findNamed(db, name);
    if (link !== undefined && !(player && (await spendLink(db, player.id, hashLink(link))))) {
      throw new Refusal('wrong-code', 'The link has been used, or is too old. Make a new one');
    }
    if (!player || (link === undefined && player.code_hash !== hashRecoveryCode(recoveryCode))) {
      throw new Refusal('wrong-code', 'That name and recovery code do not match');
    }
    if (await isBanned(db, player.id)) {
      throw new Refusal('forbidden', 'A moderator has banned this player');
    }
    return begin(db, player.id, arrival);
  });
}

export async function signOut(visitor: Visitor): Promise<void> {
  if (visitor.signIn) await write((db) => endOwn(db, visitor));
}

/** Notes a visit, at most once an hour, and says whether that has extended the sign-in. */
export async function noteVisit({ signIn }: Visitor): Promise<boolean> {
  const seen_at = now();
  if (!signIn || seen_at - signIn.seen_at < HOUR_MS) return false;
  const expires_at = signIn.shared ? signIn.expires_at : seen_at + LIFE_MS.own;
  await write((db) => updateSignIn(db, signIn.id, { seen_at, expires_at }));
  return !signIn.shared;
}

export async function accountOf(visitor: Visitor): Promise<Account | null> {
  if (!visitor.player) return null;
  const { id, name, role, masked } = visitor.player;
  const banned = await withDatabase((db) => isVisitorBanned(db, visitor));
  return { id, name, role, masked: Boolean(masked), banned };
}

export async function devicesOf({ player, signIn: own }: SignedIn): Promise<SignedInDevice[]> {
  const signIns = await withDatabase((db) => listSignIns(db, player.id));
  return signIns.map(({ id, label, created_at, seen_at }) => ({
    id,
    label,
    signedInAt: isoTime(created_at),
    seenAt: isoTime(seen_at),
    current: id === own.id,
  }));
}

export async function signOutDevice({ player }: SignedIn, id: string): Promise<void> {
  if (ID.test(id) && (await write((db) => endSignIns(db, { player_id: player.id, id })))) return;
  throw new Refusal('unknown', 'You have no signed-in device with that id');
}

export async function newDeviceLink({ signIn: { id } }: SignedIn): Promise<DeviceLink> {
  const [link, expires_at] = [newToken(), now() + LINK_LIFE_MS];
  await write((db) => addLink(db, { sign_in_id: id, link_hash: hashLink(link), expires_at }));
  return { link, expiresAt: isoTime(expires_at) };
}

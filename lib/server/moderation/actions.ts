/** What a moderator, or the host on the command line, can do. Each action is a line in the log. */

import type { Action, ActionAnswer, LogEntry } from '@/lib/api/moderation';
import { cleanName } from '@/lib/api/player-name';
import { quote, Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { unmaskedListing } from '../levels/published';
import { claimableName } from '../storage/name-keys';
import { hashRecoveryCode, newRecoveryCode } from '../secrets';
import { write } from '../storage/database';
import { changeBoards } from '../storage/locks';
import { findPlayer, updatePlayer, type Player } from '../storage/players';
import type { Database, PlayerRow } from '../storage/schema';
import { endSignIns } from '../storage/sign-ins';
import type { SignedIn } from '../visitor';
import { makeEdits, type Edit, type Plan } from './edits';
import { guestWork } from './guest-work';
import { addEntry, undoEntry } from './log';
import { rule } from './rulings';
import { knownDevice, knownLevel, knownPlayer } from './subjects';

/** Null for the command line. */
type Actor = SignedIn | null;

type Named<Name> = Extract<Action, { action: Name }>;

/** Otherwise one moderator could take another's account, or lock them out. */
function checkNotModerator(actor: Actor, player: Player | undefined): void {
  if (actor && player?.role === 'moderator') {
    throw new Refusal('forbidden', 'Only the host, on the command line, can act on a moderator');
  }
}

/** `subject` is a player's id, or a device, on which a moderator may be signed in. */
async function checkMayBan(db: Database, actor: Actor, subject: string): Promise<void> {
  const signIns = db
    .selectFrom('player_sign_ins')
    .select('player_id')
    .where('device', '=', subject);
  const present = await signIns.where('expires_at', '>', now()).execute();
  for (const id of [subject, ...present.map(({ player_id }) => player_id)]) {
    checkNotModerator(actor, await findPlayer(db, id));
  }
}

/** The old name leaves the queues, and stays masked if it was. */
async function rename(db: Database, actor: Actor, action: Named<'rename'>): Promise<Plan> {
  const retire = async (id: string): Promise<Edit[]> =>
    (await rule(db, 'dismiss', { kind: 'name', id })).edits;
  if (action.device === undefined) {
    const player = await knownPlayer(db, action.name);
    const name = claimableName(action.to);
    checkNotModerator(actor, player);
    return {
      summary: `Renamed ${quote(player.name)} to ${quote(name)}`,
      edits: [...(await retire(player.name)), { edit: 'rename', player: player.id, name }],
    };
  }
  const [from, to] = [cleanName(action.name), cleanName(action.to)];
  const work = await guestWork(db, { device: await knownDevice(db, action.device), name: from });
  if (work.runs.length + work.levels.length === 0) {
    throw new Refusal('unknown', `That device has no guest ${quote(from)}`);
  }
  return {
    summary: `Renamed the guest ${quote(from)} to ${quote(to)} on device ${action.device}`,
    edits: [
      ...(await retire(from)),
      { edit: 'author', ...work, set: { name: to }, back: { name: from } },
    ],
  };
}

const ban = (subject: string, who: string, lift = false): Plan => ({
  summary: lift ? `Lifted the ban on ${who}` : `Banned ${who}`,
  edits: [{ edit: 'ban', subject, banned: !lift }],
});

async function banPlayer(
  db: Database,
  actor: Actor,
  { name, lift }: Named<'ban-player'>,
): Promise<Plan> {
  const player = await knownPlayer(db, name);
  checkNotModerator(actor, player);
  return ban(player.id, `the player ${quote(player.name)}`, lift);
}

async function banDevice(db: Database, actor: Actor, action: Named<'ban-device'>): Promise<Plan> {
  const device = await knownDevice(db, action.device);
  await checkMayBan(db, actor, device);
  return ban(device, `the device ${action.device}`, action.lift);
}

async function feature(db: Database, { id, lift }: Named<'feature'>): Promise<Plan> {
  const level = `the level ${quote(unmaskedListing(await knownLevel(db, id)).name)}`;
  return {
    summary: lift ? `Stopped featuring ${level}` : `Featured ${level}`,
    edits: [{ edit: 'level', id, set: { featured: lift ? 0 : 1 } }],
  };
}

async function issueCode(db: Database, actor: Actor, name: string): Promise<ActionAnswer> {
  const player = await knownPlayer(db, name);
  checkNotModerator(actor, player);
  const recoveryCode = newRecoveryCode();
  await updatePlayer(db, player.id, { code_hash: hashRecoveryCode(recoveryCode) });
  await endSignIns(db, { player_id: player.id });
  const summary = `Issued a new recovery code to ${quote(player.name)}`;
  return { entry: await addEntry(db, actor?.player.name ?? null, summary), recoveryCode };
}

async function undo(db: Database, actor: Actor, id: string): Promise<LogEntry> {
  const summary = await undoEntry(db, id, async (edits) => {
    for (const each of edits) {
      if (each.edit === 'rename') checkNotModerator(actor, await findPlayer(db, each.player));
      if (each.edit === 'ban') await checkMayBan(db, actor, each.subject);
    }
  });
  return addEntry(db, actor?.player.name ?? null, `Undid: ${summary}`);
}

function planOf(
  db: Database,
  actor: Actor,
  action: Exclude<Action, Named<'new-code' | 'undo'>>,
): Promise<Plan> {
  if (action.action === 'rename') return rename(db, actor, action);
  if (action.action === 'ban-player') return banPlayer(db, actor, action);
  if (action.action === 'ban-device') return banDevice(db, actor, action);
  if (action.action === 'feature') return feature(db, action);
  return rule(db, action.action, action);
}

export function act(actor: Actor, action: Action): Promise<ActionAnswer> {
  return changeBoards(async (db) => {
    if (action.action === 'new-code') return issueCode(db, actor, action.name);
    if (action.action === 'undo') return { entry: await undo(db, actor, action.entry) };
    const { summary, edits } = await planOf(db, actor, action);
    const reversal = await makeEdits(db, edits);
    return { entry: await addEntry(db, actor?.player.name ?? null, summary, reversal) };
  });
}

/** Only the command line gives roles. */
export function setRole(name: string, role: PlayerRow['role']): Promise<LogEntry> {
  return write(async (db) => {
    const player = await knownPlayer(db, name);
    await updatePlayer(db, player.id, { role });
    return addEntry(
      db,
      null,
      `Made ${quote(player.name)} ${role ? 'a moderator' : 'an ordinary player'}`,
    );
  });
}

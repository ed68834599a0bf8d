import type { SelectQueryBuilder } from 'kysely';
import { now } from '../clock';
import type { Database, DeviceLinkRow, Schema, SignInRow } from './schema';

/** A player's sign-ins past this many end, the longest unused first. */
const MOST_SIGN_INS = 50;

const current = (db: Database): SelectQueryBuilder<Schema, 'player_sign_ins', SignInRow> =>
  db.selectFrom('player_sign_ins').selectAll().where('expires_at', '>', now());

export const findSignIn = (db: Database, cookieHash: string): Promise<SignInRow | undefined> =>
  current(db).where('cookie_hash', '=', cookieHash).executeTakeFirst();

/** The latest to be used comes first. */
export const listSignIns = (db: Database, playerId: string): Promise<SignInRow[]> =>
  current(db)
    .where('player_id', '=', playerId)
    .orderBy('seen_at', 'desc')
    .orderBy('id', 'desc')
    .limit(MOST_SIGN_INS)
    .execute();

export async function addSignIn(db: Database, row: SignInRow): Promise<void> {
  await db.insertInto('player_sign_ins').values(row).execute();
  const kept = (await listSignIns(db, row.player_id)).map(({ id }) => id);
  await db
    .deleteFrom('player_sign_ins')
    .where('player_id', '=', row.player_id)
    .where('id', 'not in', kept)
    .execute();
}

export async function updateSignIn(
  db: Database,
  id: string,
  change: Pick<SignInRow, 'seen_at' | 'expires_at'>,
): Promise<void> {
  await db.updateTable('player_sign_ins').set(change).where('id', '=', id).execute();
}

/** Ends all of a player's sign-ins, or the one with an id. Says whether there was any. */
export async function endSignIns(
  db: Database,
  which: Pick<SignInRow, 'player_id'> & Partial<Pick<SignInRow, 'id'>>,
): Promise<boolean> {
  const ending = db.deleteFrom('player_sign_ins').where((eb) => eb.and(which));
  return (await ending.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

/** It replaces that sign-in's earlier link. */
export async function addLink(db: Database, row: DeviceLinkRow): Promise<void> {
  await db
    .insertInto('device_links')
    .values(row)
    .onConflict((conflict) => conflict.column('sign_in_id').doUpdateSet(row))
    .execute();
}

/** Uses a link up, and says whether it was a working one of that player's. */
export async function spendLink(
  db: Database,
  playerId: string,
  linkHash: string,
): Promise<boolean> {
  const theirs = current(db).clearSelect().select('id').where('player_id', '=', playerId);
  const { numDeletedRows } = await db
    .deleteFrom('device_links')
    .where('link_hash', '=', linkHash)
    .where('expires_at', '>', now())
    .where('sign_in_id', 'in', theirs)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

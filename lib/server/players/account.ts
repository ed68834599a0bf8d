/** What a signed-in player can change about their account. */

import { quote, Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { forgetPicks } from '../community/picks';
import { makeEdits } from '../moderation/edits';
import { addEntry } from '../moderation/log';
import { claimableName, readAlike } from '../storage/name-keys';
import { screenName } from '../moderation/masks';
import { hashRecoveryCode, newRecoveryCode } from '../secrets';
import { write } from '../storage/database';
import { changeBoards } from '../storage/locks';
import { updatePlayer } from '../storage/players';
import type { SignedIn } from '../visitor';

/** It is logged, so that a moderator can follow a player from name to name. */
export async function rename({ player }: SignedIn, typed: string): Promise<void> {
  const name = claimableName(typed);
  if (name === player.name) return;
  await changeBoards(async (db) => {
    const reversal = await makeEdits(db, [{ edit: 'rename', player: player.id, name }]);
    await screenName(db, name);
    await addEntry(db, player.name, `Renamed themselves ${quote(name)}`, reversal);
  });
}

export async function replaceRecoveryCode({ player }: SignedIn): Promise<string> {
  const code = newRecoveryCode();
  await write((db) => updatePlayer(db, player.id, { code_hash: hashRecoveryCode(code) }));
  return code;
}

/** Others' runs of the player's levels stay, with the text that their replays need. A cup of theirs that has opened plays on. */
export async function deleteAccount({ player }: SignedIn, confirmation: string): Promise<void> {
  if (!readAlike(confirmation, player.name)) {
    throw new Refusal('malformed', 'To delete the account, give its name');
  }
  await changeBoards(async (db) => {
    await db.deleteFrom('moderation_reports').where('reporter', '=', player.id).execute();
    await db
      .updateTable('arcade_cups')
      .set({ cancelled: 1 })
      .where('organiser', '=', player.id)
      .where('opens_at', '>', now())
      .execute();
    await forgetPicks(db, player.id);
    await db.deleteFrom('runs').where('player_id', '=', player.id).execute();
    await db.deleteFrom('publications').where('player_id', '=', player.id).execute();
    await db.deleteFrom('claimed_players').where('id', '=', player.id).execute();
  });
}

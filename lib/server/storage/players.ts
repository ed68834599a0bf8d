import { sql, type SelectQueryBuilder } from 'kysely';
import { quote, Refusal } from '@/lib/engine/refusal';
import { now } from '../clock';
import { nameKeys } from './name-keys';
import { isMasked } from './authors';
import { newId } from './ids';
import type { Bit, Database, PlayerRow, Schema } from './schema';

export type Player = PlayerRow & { readonly masked: Bit };

export const allPlayers = (db: Database): SelectQueryBuilder<Schema, 'claimed_players', Player> =>
  db
    .selectFrom('claimed_players')
    .selectAll()
    .select(isMasked(sql.ref('claimed_players.name')).as('masked'));

export const findPlayer = (db: Database, id: string): Promise<Player | undefined> =>
  allPlayers(db).where('id', '=', id).executeTakeFirst();

/** At most two: one who has each of the name's keys. */
function playersLike(db: Database, name: string): Promise<Player[]> {
  const [look_key, case_key] = nameKeys(name);
  return allPlayers(db)
    .where((eb) => eb.or({ look_key, case_key }))
    .execute();
}

/** The player whose name reads like `name`. */
export async function findNamed(db: Database, name: string): Promise<Player | undefined> {
  return (await playersLike(db, name))[0];
}

const taken = (name: string): Refusal =>
  new Refusal('taken', `${quote(name)} reads like a name that is already claimed`);

export async function addPlayer(db: Database, name: string, code_hash: string): Promise<string> {
  const id = newId();
  const [look_key, case_key] = nameKeys(name);
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('claimed_players')
    .values({ id, name, look_key, case_key, code_hash, created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (!added) throw taken(name);
  return id;
}

export async function updatePlayer(
  db: Database,
  id: string,
  change: Partial<PlayerRow>,
): Promise<void> {
  await db.updateTable('claimed_players').set(change).where('id', '=', id).execute();
}

export async function setName(db: Database, id: string, name: string): Promise<void> {
  if ((await playersLike(db, name)).some((other) => other.id !== id)) throw taken(name);
  const [look_key, case_key] = nameKeys(name);
  await updatePlayer(db, id, { name, look_key, case_key });
}

/** Whether any of some players' ids and devices is banned. */
export async function isBanned(
  db: Database,
  ...subjects: readonly (string | null | undefined)[]
): Promise<boolean> {
  const known = subjects.filter((subject) => typeof subject === 'string');
  const bans = db.selectFrom('moderation_bans').select('subject').where('subject', 'in', known);
  return known.length > 0 && (await bans.executeTakeFirst()) !== undefined;
}

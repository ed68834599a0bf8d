import { sql, type SelectQueryBuilder } from 'kysely';
import type { CupState } from '@/lib/api/cups';
import { now } from '../clock';
import { isMasked } from './authors';
import type { CupLevelRow, CupRow } from './cup-schema';
import { newId } from './ids';
import type { Bit, Database, Schema } from './schema';

export type StoredCup = Omit<CupRow, 'result'> & {
  readonly masked: Bit;
  /** Whether its result is stored. It is then closed, whatever this process's clock says. */
  readonly settled: Bit;
};
export type Cups = SelectQueryBuilder<Schema, 'arcade_cups', StoredCup>;
export type StoredCupLevel = Omit<CupLevelRow, 'solution'>;

export const allCups = (db: Database): Cups =>
  db
    .selectFrom('arcade_cups')
    .select(['id', 'name', 'organiser', 'private', 'join_code', 'cancelled', 'served'])
    .select(['created_at', 'opens_at', 'closes_at'])
    .select(sql<Bit>`case when result is null then 0 else 1 end`.as('settled'))
    .select(isMasked(sql.ref('arcade_cups.name')).as('masked'));

export const findCup = (db: Database, id: string): Promise<StoredCup | undefined> =>
  allCups(db).where('id', '=', id).executeTakeFirst();

export const isDay = ({ join_code }: StoredCup): boolean => join_code === null;

export function stateOf({ cancelled, settled, opens_at, closes_at }: StoredCup): CupState {
  if (cancelled) return 'cancelled';
  if (settled) return 'closed';
  return now() < opens_at ? 'upcoming' : now() < closes_at ? 'open' : 'closed';
}

/** Whether its replays and solutions are still secret. */
export const isSealed = (cup: StoredCup): boolean => ['upcoming', 'open'].includes(stateOf(cup));

export const allCupLevels = (
  db: Database,
): SelectQueryBuilder<Schema, 'cup_levels', StoredCupLevel> =>
  db
    .selectFrom('cup_levels')
    .select(['cup_id', 'place', 'game', 'level', 'level_hash', 'rules'])
    .select(['listing', 'seed', 'difficulty', 'revision']);

export const levelsOf = (db: Database, cupId: string): Promise<StoredCupLevel[]> =>
  allCupLevels(db).where('cup_id', '=', cupId).orderBy('place').execute();

/** A generated level, with the cup that it was made for. */
export async function findGenerated(
  db: Database,
  { game, level }: { game: string; level: string },
): Promise<{ level: StoredCupLevel; cup: StoredCup } | undefined> {
  const row = await allCupLevels(db)
    .where((eb) => eb.and({ game, level }))
    .where('seed', 'is not', null)
    .executeTakeFirst();
  const cup = row && (await findCup(db, row.cup_id));
  return cup && { level: row, cup };
}

export type NewCupLevel = Pick<CupLevelRow, 'game' | 'level'> & Partial<CupLevelRow>;

/** Says whether the cup is new. */
export async function addCup(
  db: Database,
  cup: Omit<CupRow, 'created_at' | 'cancelled' | 'served' | 'result'>,
  levels: readonly NewCupLevel[],
): Promise<boolean> {
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('arcade_cups')
    .values({ ...cup, created_at: now(), cancelled: 0, served: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  for (const [place, level] of added ? levels.entries() : []) {
    await db
      .insertInto('cup_levels')
      .values({ ...level, cup_id: cup.id, place, revision: newId() })
      .execute();
  }
  return Boolean(added);
}

export async function updateCup(db: Database, id: string, change: Partial<CupRow>): Promise<void> {
  await db.updateTable('arcade_cups').set(change).where('id', '=', id).execute();
}

export async function membershipOf(
  db: Database,
  cup_id: string,
  player_id: string | null | undefined,
): Promise<'member' | 'removed' | null> {
  if (!player_id) return null;
  const members = db.selectFrom('cup_members').select('removed');
  const row = await members.where((eb) => eb.and({ cup_id, player_id })).executeTakeFirst();
  return row ? (row.removed ? 'removed' : 'member') : null;
}

export async function countMembers(db: Database, cup_id: string): Promise<number> {
  const { count } = await db
    .selectFrom('cup_members')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where((eb) => eb.and({ cup_id, removed: 0 }))
    .executeTakeFirstOrThrow();
  return count;
}

export async function addMember(db: Database, cup_id: string, player_id: string): Promise<void> {
  await db
    .insertInto('cup_members')
    .values({ cup_id, player_id, joined_at: now(), removed: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Has some closed cups' results worked out again, after a run in them was removed or restored. */
export async function unsettle(db: Database, cupIds: readonly (string | null)[]): Promise<void> {
  for (const id of new Set(cupIds)) if (id !== null) await updateCup(db, id, { result: null });
}

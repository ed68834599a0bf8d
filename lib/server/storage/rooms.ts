/** Rooms, and the leases by which each has one owning process. */

import { now } from '../clock';
import { isPostgres } from './dialect';
import type { Database, RoomRow } from './schema';

/** How long a room stays its owner's without being renewed. */
export const LEASE_MS = 10_000;
/** How long a room that nobody is in can be come back to. */
const KEPT_MS = 2 * 60 * 60 * 1000;

/** Adds a room with no owner, unless its code is taken, and clears away those that are over. */
export async function addRoom(db: Database, code: string, saved: string): Promise<boolean> {
  await db
    .deleteFrom('arcade_rooms')
    .where('held_until', '<', now() - KEPT_MS)
    .execute();
  const added = await db
    .insertInto('arcade_rooms')
    .values({ code, saved, owner: '', held_until: now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .execute();
  return added.length > 0;
}

export function findRooms(db: Database, codes: readonly string[]): Promise<RoomRow[]> {
  return db
    .selectFrom('arcade_rooms')
    .selectAll()
    .where('code', 'in', codes)
    .where('held_until', '>=', now() - KEPT_MS)
    .execute();
}

/** Whether a room is another process's. The embedded database has no other, only earlier ones. */
export const isHeldElsewhere = (db: Database, room: RoomRow, process: string): boolean =>
  isPostgres(db) && room.owner !== process && room.held_until > now();

/** Takes a room as it was read, unless another process has just done so. */
export async function claimRoom(db: Database, room: RoomRow, owner: string): Promise<void> {
  await db
    .updateTable('arcade_rooms')
    .set({ owner, held_until: now() + LEASE_MS })
    .where((eb) => eb.and({ code: room.code, owner: room.owner, held_until: room.held_until }))
    .execute();
}

/** Changes those of some rooms that are still a process's, and gives their codes. */
export async function changeRooms(
  db: Database,
  owner: string,
  codes: readonly string[],
  change: Partial<Pick<RoomRow, 'held_until' | 'saved'>>,
): Promise<string[]> {
  const changed = await db
    .updateTable('arcade_rooms')
    .set(change)
    .where('owner', '=', owner)
    .where('code', 'in', codes)
    .returning('code')
    .execute();
  return changed.map(({ code }) => code);
}

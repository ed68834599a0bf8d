/** Making a room, and choosing its levels. */

import { isRaceable, type RaceLevel } from '@/lib/api/races';
import { quote, Refusal } from '@/lib/engine/refusal';
import { checkNotSealed } from '../levels/generated';
import { listingFor } from '../levels/sources';
import { newRoomCode } from '../secrets';
import { write } from '../storage/database';
import { addRoom } from '../storage/rooms';
import type { SavedRoom } from './room';

async function raceLevel(address: string): Promise<RaceLevel> {
  const [, game, id] = /^([^/]+)\/([^/]+)$/.exec(address) ?? [];
  if (!game || !id) {
    throw new Refusal('malformed', `${quote(address)} is not a level such as pizza/01-first-order`);
  }
  const listing = await listingFor(game, id);
  const { name, hash, rules, terms, sealedUntil } = listing;
  if (sealedUntil) throw new Refusal('sealed', `"${name}" is sealed until its day or cup closes`);
  if (!isRaceable(listing)) throw new Refusal('malformed', `"${name}" is too long for a race`);
  return { game, id, name, hash, rules, wonBy: terms.mustWin ? 'time' : 'score' };
}

/** Each is given as `<game>/<level>`. A room keeps to the version that each has now. */
export async function raceLevels(addresses: readonly string[]): Promise<RaceLevel[]> {
  const levels = await Promise.all(addresses.map(raceLevel));
  await checkNotSealed(levels.map(({ hash }) => hash));
  return levels;
}

/** Gives the new room's code. The first process that someone connects through will own it. */
export async function openRoom(opener: string, addresses: readonly string[]): Promise<string> {
  const saved: SavedRoom = {
    ...{
      opening: 'lobby',
      levels: await raceLevels(addresses),
      next: 0,
      rounds: 0,
      isRacing: false,
    },
    ...{ opener, racers: [], lastId: 0, removed: [] },
  };
  for (;;) {
    const code = newRoomCode();
    if (await write((db) => addRoom(db, code, JSON.stringify(saved)))) return code;
  }
}

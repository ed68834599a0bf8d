/** The levels that were generated for a day or a cup. Each is unknown until its cup opens. */

import type { Listing } from '@/lib/api/catalogue';
import { isGenerated } from '@/lib/api/level-source';
import { Refusal } from '@/lib/engine/refusal';
import type { Replay } from '@/lib/engine/replay';
import { oneLine } from '@/lib/engine/text/plain';
import { loadGame } from '@/lib/games';
import { isoTime, now } from '../clock';
import {
  allCupLevels,
  findCup,
  findGenerated,
  isDay,
  isSealed,
  type StoredCup,
} from '../storage/cups';
import { withDatabase } from '../storage/database';
import { noSuchLevel, type LevelAddress, type ServerLevelSource } from './source';
import { storedText } from './stored';

export function sealed(what: string, cup: StoredCup): Refusal {
  const until = isDay(cup) ? 'the day' : 'its cup';
  const time = isoTime(cup.closes_at).replace(/T(.{5}).*/, ' at $1 UTC');
  return new Refusal('sealed', `${what} is sealed until ${until} closes, on ${time}`);
}

async function find(
  address: LevelAddress,
): Promise<{ listing: Listing; cup: StoredCup; place: number }> {
  const key = { game: address.game.about.id, level: oneLine(address.id) };
  const found = isGenerated(key.level)
    ? await withDatabase((db) => findGenerated(db, key))
    : undefined;
  if (!found?.level.listing || now() < found.cup.opens_at) throw noSuchLevel(address);
  return {
    listing: JSON.parse(found.level.listing) as Listing,
    cup: found.cup,
    place: found.level.place,
  };
}

export const generatedSource: ServerLevelSource = {
  async listing(address) {
    const { listing, cup } = await find(address);
    return isSealed(cup) ? { ...listing, sealedUntil: isoTime(cup.closes_at) } : listing;
  },
  async text(address) {
    const { listing, cup } = await find(address);
    const { hash: level_hash, rules, authorMark } = listing;
    const text = await storedText({ game: address.game.about.id, level: address.id, level_hash });
    if (!text) throw noSuchLevel(address);
    return {
      ...text,
      rules,
      authorMark,
      ...(isSealed(cup) && { sealedUntil: isoTime(cup.closes_at) }),
    };
  },
};

export async function generatedSolution(gameId: string, id: string): Promise<Replay> {
  const { cup, place } = await find({ game: await loadGame(gameId), id });
  if (isSealed(cup)) throw sealed('The solution', cup);
  const { solution } = await withDatabase((db) =>
    db
      .selectFrom('cup_levels')
      .select('solution')
      .where((eb) => eb.and({ cup_id: cup.id, place }))
      .executeTakeFirstOrThrow(),
  );
  return JSON.parse(solution ?? '') as Replay;
}

/** Refuses a level that plays the same as a sealed one, since its runs would show the way. */
export function checkNotSealed(hashes: readonly string[]): Promise<void> {
  return withDatabase(async (db) => {
    const same = allCupLevels(db).where('seed', 'is not', null).where('level_hash', 'in', hashes);
    for (const { cup_id } of await same.execute()) {
      const cup = await findCup(db, cup_id);
      if (cup && isSealed(cup)) throw sealed('A level that plays the same as this one', cup);
    }
  });
}

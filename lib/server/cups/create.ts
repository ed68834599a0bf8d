import { randomBytes, randomInt } from 'node:crypto';
import type * as v from 'valibot';
import { CUP_LIMITS, FRESH, type newCupSchema } from '@/lib/api/cups';
import { ID_PREFIXES } from '@/lib/api/level-source';
import { DIFFICULTIES } from '@/lib/engine/generator';
import { checkLimit } from '@/lib/engine/limits';
import { quote, Refusal } from '@/lib/engine/refusal';
import { isVisible, normalised, oneLine } from '@/lib/engine/text/plain';
import { loadGame } from '@/lib/games';
import { DAY_MS, now } from '../clock';
import { listingFor } from '../levels/sources';
import { screenName } from '../moderation/masks';
import { newJoinCode } from '../secrets';
import { addCup, addMember, allCupLevels, allCups, type NewCupLevel } from '../storage/cups';
import { write } from '../storage/database';
import type { Database } from '../storage/schema';
import type { SignedIn } from '../visitor';
import { catchUp } from './generation';

const FRESH_LEVEL = new RegExp(
  `^${FRESH}(?:-([${DIFFICULTIES.easiest}-${DIFFICULTIES.hardest}]))?$`,
);

const randomHex = (): string => randomBytes(8).toString('hex');

async function levelNamed(address: string): Promise<NewCupLevel> {
  const [game = '', level = ''] = address.split(/\/(.*)/s);
  await loadGame(game);
  const fresh = FRESH_LEVEL.exec(level);
  if (fresh) {
    const difficulty = Number(fresh[1] ?? DIFFICULTIES.usual);
    return { game, level: ID_PREFIXES.fresh + randomHex(), seed: randomInt(2 ** 32), difficulty };
  }
  const listing = await listingFor(game, level);
  if (listing.sealedUntil) {
    throw new Refusal('sealed', `${quote(address)} belongs to a day or a cup that is still open`);
  }
  return {
    game,
    level,
    level_hash: listing.hash,
    rules: listing.rules,
    listing: JSON.stringify(listing),
  };
}

async function levelsNamed(addresses: readonly string[]): Promise<NewCupLevel[]> {
  const levels: NewCupLevel[] = [];
  for (const address of addresses) {
    const named = await levelNamed(address);
    if (levels.some(({ game, level }) => game === named.game && level === named.level)) {
      throw new Refusal('malformed', `${quote(address)} is in the cup twice`);
    }
    levels.push(named);
  }
  const fresh = levels.filter(({ seed }) => seed !== undefined);
  checkLimit('The cup', fresh.length, CUP_LIMITS.freshLevels, 'fresh levels');
  return levels;
}

function cleanCupName(typed: string): string {
  const name = normalised(oneLine(typed));
  if (isVisible(name) && Array.from(name).length <= CUP_LIMITS.nameLength) return name;
  throw new Refusal('malformed', `A cup’s name has 1 to ${CUP_LIMITS.nameLength} characters`);
}

export function checkDates(opensAt: number, closesAt: number): void {
  const { days, openDays } = CUP_LIMITS;
  const fault =
    (closesAt <= now() && 'The closing time has passed already') ||
    (closesAt <= opensAt && 'A cup must close after it opens') ||
    (closesAt > now() + days * DAY_MS && `A cup must close within ${days} days`) ||
    (closesAt > opensAt + openDays * DAY_MS && `A cup is open for at most ${openDays} days`);
  if (fault) throw new Refusal('malformed', fault);
}

async function checkAllowance(
  db: Database,
  organiser: string,
  levels: readonly NewCupLevel[],
): Promise<void> {
  const theirs = allCups(db).where('organiser', '=', organiser);
  const today = await theirs.where('created_at', '>', now() - DAY_MS).execute();
  checkLimit('This', today.length + 1, CUP_LIMITS.cupsADay, 'new cups a day');
  const ids = theirs.where('cancelled', '=', 0).clearSelect().select('id');
  const unmade = await allCupLevels(db)
    .where('cup_id', 'in', ids)
    .where('level_hash', 'is', null)
    .execute();
  const waiting = unmade.length + levels.filter(({ seed }) => seed !== undefined).length;
  checkLimit('This', waiting, CUP_LIMITS.unmadeLevels, 'fresh levels waiting to be made');
}

/** Its organiser is its first member. */
export async function createCup(
  { player }: SignedIn,
  asked: v.InferOutput<typeof newCupSchema>,
): Promise<{ id: string; joinCode: string }> {
  const { opensAt: opens_at = now(), closesAt: closes_at } = asked;
  const name = cleanCupName(asked.name);
  checkDates(Math.max(opens_at, now()), closes_at);
  const levels = await levelsNamed(asked.levels);
  const cup = {
    name,
    organiser: player.id,
    private: asked.private ? 1 : 0,
    opens_at,
    closes_at,
  } as const;
  const made = await write(async (db) => {
    await checkAllowance(db, player.id, levels);
    for (;;) {
      const [id, joinCode] = [randomHex(), newJoinCode()];
      // Another cup may have that code.
      if (!(await addCup(db, { ...cup, id, join_code: joinCode }, levels))) continue;
      await screenName(db, name);
      await addMember(db, id, player.id);
      return { id, joinCode };
    }
  });
  void catchUp();
  return made;
}

/** A cup's standings: live while it is open, and stored once it has closed. */

import { LRUCache } from 'lru-cache';
import { now } from '../clock';
import { isClaimedOnly } from '../settings';
import { ALL_TIME, cupView } from '../storage/best-rows';
import { allCups, findCup, levelsOf, stateOf, updateCup } from '../storage/cups';
import type { StoredCup, StoredCupLevel } from '../storage/cups';
import { withDatabase } from '../storage/database';
import { changeBoards } from '../storage/locks';
import type { Database } from '../storage/schema';
import { readValue } from '../storage/values';
import { firstRunOf, placesOf, tally, type Placed, type Tally } from './tally';

const PODIUM = 3;

// Each key holds the revisions that its value was read at, so none is ever stale.
const boards = new LRUCache<string, Placed[]>({
  maxSize: 300_000,
  sizeCalculation: ({ length }) => length + 1,
});
const tallies = new LRUCache<string, Tally[]>({
  maxSize: 30_000,
  sizeCalculation: ({ length }) => length + 1,
});

async function cached<Value extends object>(
  cache: LRUCache<string, Value>,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const value = cache.get(key) ?? (await read());
  cache.set(key, value);
  return value;
}

async function readBoard(db: Database, cupLevel: StoredCupLevel): Promise<Placed[]> {
  const { cup_id, game, level, level_hash, rules } = cupLevel;
  if (level_hash === null || rules === null) return [];
  const rows = await db
    .selectFrom('bests')
    .select(['owner', 'guest', 'standing', 'ticks', 'run_id'])
    .where((eb) =>
      eb.and({ game, level, level_hash, rules, view: cupView(cup_id), week: ALL_TIME }),
    )
    .$if(isClaimedOnly(), (query) => query.where('guest', '=', ''))
    .orderBy('standing')
    .orderBy('ticks')
    .orderBy('run_id')
    .execute();
  return placesOf(rows);
}

async function readResult(db: Database, id: string): Promise<Tally[] | undefined> {
  const row = await db
    .selectFrom('arcade_cups')
    .select('result')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.result ? (JSON.parse(row.result) as Tally[]) : undefined;
}

/** Call it in one snapshot. Only the levels that have had a run since the last call are read again. */
export async function talliesOf(
  db: Database,
  cup: StoredCup,
  levels: readonly StoredCupLevel[],
): Promise<Tally[]> {
  const shared = `${await readValue(db, 'boards-revision')} ${isClaimedOnly()}`;
  const key = [shared, ...levels.map(({ revision }) => revision)].join(' ');
  return cached(tallies, key, async () => {
    const result = await readResult(db, cup.id);
    if (result) return result;
    const read: Placed[][] = [];
    for (const level of levels) {
      read.push(await cached(boards, `${shared} ${level.revision}`, () => readBoard(db, level)));
    }
    return tally(read);
  });
}

/** No run can be entered while it holds the lock, and none afterwards, since the cup has closed. */
async function settle(db: Database, id: string): Promise<void> {
  const cup = await findCup(db, id);
  if (!cup || stateOf(cup) !== 'closed' || (await readResult(db, id))) return;
  const result = await talliesOf(db, cup, await levelsOf(db, id));
  await updateCup(db, id, { result: JSON.stringify(result) });
  await db.deleteFrom('cup_trophies').where('cup_id', '=', id).execute();
  for (const each of result.filter(({ rank }) => rank <= PODIUM)) {
    await db
      .insertInto('cup_trophies')
      .values({ cup_id: id, run_id: firstRunOf(each), rank: each.rank, players: result.length })
      .execute();
  }
}

/** Stores the result and the trophies of every cup that has closed without them. */
export async function settleClosedCups(): Promise<void> {
  const due = await withDatabase((db) =>
    allCups(db)
      .where('result', 'is', null)
      .where('closes_at', '<=', now())
      .where('cancelled', '=', 0)
      .execute(),
  );
  for (const { id } of due) await changeBoards((db) => settle(db, id));
}

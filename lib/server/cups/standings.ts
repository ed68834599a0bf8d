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

/** Keeps the last list that was read under each name, for as long as its revision is the present one. */
function cacheOf<Row>(
  mostRows: number,
): (name: string, revision: string, read: () => Promise<Row[]>) => Promise<Row[]> {
  const cache = new LRUCache<string, { revision: string; rows: Row[] }>({
    maxSize: mostRows,
    sizeCalculation: ({ rows }) => rows.length + 1,
  });
  return async (name, revision, read) => {
    const known = cache.get(name);
    if (known?.revision === revision) return known.rows;
    const rows = await read();
    cache.set(name, { revision, rows });
    return rows;
  };
}

const cachedBoard = cacheOf<Placed>(300_000);
const cachedTallies = cacheOf<Tally>(30_000);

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
  const revision = [shared, ...levels.map((level) => level.revision)].join(' ');
  return cachedTallies(cup.id, revision, async () => {
    const result = await readResult(db, cup.id);
    if (result) return result;
    const read: Placed[][] = [];
    for (const level of levels) {
      read.push(
        await cachedBoard(`${cup.id} ${level.place}`, `${shared} ${level.revision}`, () =>
          readBoard(db, level),
        ),
      );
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

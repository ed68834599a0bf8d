/** Keeps `bests` true to `runs`. Call these in a transaction that holds a lock of `locks.ts`. */

import { ownerOf } from './authors';
import { bestRowsOf, guestOf } from './best-rows';
import { shownRuns, type RunFacts } from './runs';
import type { BestRow, Database } from './schema';

const ROWS_A_STATEMENT = 500;

const keyOf = ({ run_id, view, week, words, guest, outdone }: BestRow): string =>
  JSON.stringify([run_id, view, week, words, guest, outdone]);

function without(rows: readonly BestRow[], others: readonly BestRow[]): BestRow[] {
  const keys = new Set(others.map(keyOf));
  return rows.filter((row) => !keys.has(keyOf(row)));
}

async function insert(db: Database, rows: readonly BestRow[]): Promise<void> {
  for (let from = 0; from < rows.length; from += ROWS_A_STATEMENT) {
    await db
      .insertInto('bests')
      .values(rows.slice(from, from + ROWS_A_STATEMENT))
      .execute();
  }
}

/** Gives a new run its rows. Only runs that already have a row can compete with it. */
export async function offerBest(db: Database, run: RunFacts): Promise<void> {
  const { game, level, level_hash, rules } = run;
  const owned = db
    .selectFrom('bests')
    .where((eb) => eb.and({ owner: ownerOf(run), game, level, level_hash, rules }));
  // Every view but `all` limits a device's guests. A range finds them without reading the rest.
  const ranked = await owned.where('view', '>', 'all').select('guest').execute();
  const names = [guestOf(run), ...ranked.map(({ guest }) => guest)];
  const before = await owned.where('guest', 'in', names).selectAll().execute();
  const ids = [run.id, ...before.map(({ run_id }) => run_id)];
  const after = bestRowsOf(await shownRuns(db).where('id', 'in', ids).execute());

  const gone = without(before, after);
  if (gone.length > 0) {
    await db
      .deleteFrom('bests')
      .where((eb) => eb.or(gone.map(({ run_id, view, week }) => eb.and({ run_id, view, week }))))
      .execute();
  }
  await insert(db, without(after, before));
}

/** Works some owners' rows out afresh on every board, after their runs have changed or changed hands. */
export async function rebuildBests(db: Database, owners: readonly string[]): Promise<void> {
  for (const owner of owners) await db.deleteFrom('bests').where('owner', '=', owner).execute();
  for (const owner of owners) {
    const runs = await shownRuns(db)
      .where((eb) =>
        eb.or([eb('player_id', '=', owner), eb('device', '=', owner).and('player_id', 'is', null)]),
      )
      .execute();
    const boards = new Map<string, RunFacts[]>();
    for (const run of runs) {
      const board = [run.game, run.level, run.level_hash, run.rules].join(' ');
      if (!boards.get(board)?.push(run)) boards.set(board, [run]);
    }
    await insert(db, [...boards.values()].flatMap(bestRowsOf));
  }
}

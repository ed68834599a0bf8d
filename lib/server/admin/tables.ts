/** Moving whole tables, a batch at a time, between databases of either kind. */

import { sql } from 'kysely';
import { FAIRNESS_TABLES } from '../storage/fairness-schema';
import { lockBoards } from '../storage/locks';
import type { Database, Schema } from '../storage/schema';
import { systemCause } from '../disk/text-file';

/** The tallies are not copied: triggers rebuild them from the bests. Device links and rooms are soon over. */
type Table = Exclude<keyof Schema, 'tallies' | 'probes' | 'device_links' | 'arcade_rooms'>;

/**
 * Each table's unique key, and how many of its rows are held at once: few where a row may be
 * megabytes. A table comes after those that it refers to.
 */
const TABLES: {
  readonly [Name in Table]: { key: readonly (keyof Schema[Name])[]; batch: number };
} = {
  claimed_players: { key: ['id'], batch: 500 },
  player_sign_ins: { key: ['id'], batch: 500 },
  player_points: { key: ['player_id', 'game'], batch: 500 },
  arcade_values: { key: ['name'], batch: 10 },
  arcade_cups: { key: ['id'], batch: 10 },
  cup_levels: { key: ['cup_id', 'place'], batch: 100 },
  cup_members: { key: ['cup_id', 'player_id'], batch: 500 },
  levels: { key: ['game', 'level', 'level_hash'], batch: 4 },
  publications: { key: ['level'], batch: 200 },
  arcade_revisions: { key: ['level', 'level_hash'], batch: 20 },
  arcade_picks: { key: ['owner', 'kind', 'level'], batch: 500 },
  arcade_tries: { key: ['level', 'device'], batch: 500 },
  arcade_attempts: { key: ['level', 'slot'], batch: 100 },
  runs: { key: ['id'], batch: 100 },
  bests: { key: ['run_id', 'view', 'week'], batch: 500 },
  ...FAIRNESS_TABLES,
  cup_trophies: { key: ['run_id'], batch: 500 },
  masked_names: { key: ['name'], batch: 500 },
  moderation_bans: { key: ['subject'], batch: 500 },
  moderation_reports: { key: ['id'], batch: 500 },
  moderation_log: { key: ['id'], batch: 20 },
};

const NAMES = Object.keys(TABLES) as Table[];

export type Counts = Readonly<Record<Table, number>>;

/** Reading a table failed. In a copy, any other failure is the destination's. */
export class Unreadable extends Error {}

/** A table's rows in the order of its key. Call it in a transaction. */
async function* batchesOf<Name extends Table>(
  db: Database,
  table: Name,
): AsyncGenerator<Schema[Name][]> {
  const { key, batch } = TABLES[table];
  const columns = sql.join(key.map((column) => sql.ref(String(column))));
  for (let rest = sql``; ;) {
    const { rows } = await sql<
      Schema[Name]
    >`select * from ${sql.table(table)} ${rest} order by ${columns} limit ${batch}`
      .execute(db)
      .catch((cause: unknown) => {
        throw new Unreadable(systemCause(cause), { cause });
      });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${columns}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

/** Makes `to` hold what `from` does, and nothing else. Each must be in a transaction. */
export async function copyTables(from: Database, to: Database): Promise<Counts> {
  const counts = Object.fromEntries(NAMES.map((name) => [name, 0])) as Record<Table, number>;
  for (const table of NAMES.toReversed()) await to.deleteFrom(table).execute();
  for (const table of NAMES) {
    for await (const rows of batchesOf(from, table)) {
      await to.insertInto(table).values(rows).execute();
      counts[table] += rows.length;
      // The embedded driver frees its statements only when the event loop turns.
      await new Promise(setImmediate);
    }
  }
  return counts;
}

/** Keeps other writers waiting until the transaction ends. In SQLite every writer does so anyway. */
export async function lockPostgresTables(db: Database): Promise<void> {
  await lockBoards(db);
  await sql`lock table ${sql.join(NAMES.map(sql.table))} in exclusive mode`.execute(db);
}

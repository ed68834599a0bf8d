/** What `judge` and `remember` cost with a million runs on one board, on a database of each kind. */

import { loadavg } from 'node:os';
import { sql } from 'kysely';
import { LIMITS } from '@/lib/engine/limits';
import { LEFT, RIGHT, type Hold } from '@/lib/engine/input';
import { roll } from '@/lib/engine/random';
import { evidenceOf } from '@/lib/server/fairness/evidence';
import { judge, remember } from '@/lib/server/fairness/judge';
import { isPostgres } from '@/lib/server/storage/dialect';
import type { Database } from '@/lib/server/storage/schema';
import {
  insertRun,
  openScratch,
  post,
  runOn,
  solvedLevels,
} from '@/tests/lib/server/fairness/board';
import type { Solved } from '@/tests/lib/server/fairness/board';
import { EDITS } from '@/tests/lib/server/fairness/edits';
import { anyHabits, imitate, ORDINARY } from '@/tests/support/imitators';
import { POSTGRES } from '@/tests/support/postgres';
import { percentile, whole } from './statistics';

const RUNS = 1_000_000;
const ROWS_A_RUN = 6;
/** These go through the real check, so that later runs find their phrases taken. */
const SIMILAR_RUNS = 3000;
const TIMED = 300;

/** The rows are of a real size, with fingerprints spread evenly over their range. */
async function fill(db: Database, { game, level_hash, holds }: Solved): Promise<void> {
  const { edges } = evidenceOf(game, imitate(holds, ORDINARY, { random: 1 })).opening;
  const upTo = (count: number): ReturnType<typeof sql> => sql`
    with recursive count(n) as (select cast(0 as bigint) union all select n + 1 from count where n < ${sql.lit(count - 1)})`;
  await sql`${upTo(RUNS)} insert into runs select 'filler' || (100000000000000000 + n), 'device' || n, null from count`.execute(
    db,
  );
  const step = sql.lit(Math.floor(2 ** 48 / (RUNS * ROWS_A_RUN)));
  await sql`${upTo(RUNS * ROWS_A_RUN)} insert into run_fingerprints
    select n * ${step}, 'filler' || (100000000000000000 + n / ${sql.lit(ROWS_A_RUN)}), 0, ${edges} from count`.execute(
    db,
  );
  await sql`insert into run_counts values (${game.about.id}, ${level_hash}, ${sql.lit(RUNS)})`.execute(
    db,
  );
  // What autovacuum and checkpoints do for a database that filled over months.
  await (isPostgres(db) ? sql`vacuum analyze` : sql`pragma wal_checkpoint(truncate)`).execute(db);
}

async function time(db: Database, level: Solved, name: string, next: () => Hold[]): Promise<void> {
  const times: number[] = [];
  let copies = 0;
  for (let count = 0; count < TIMED; count++) {
    const [run, evidence] = [runOn(level), evidenceOf(level.game, next())];
    await db.transaction().execute(async (transaction) => {
      await insertRun(transaction, run);
      const began = performance.now();
      if ((await judge(transaction, run, evidence)).flag === 'copy') copies++;
      await remember(transaction, run, evidence);
      times.push(performance.now() - began);
    });
    await new Promise(setImmediate);
  }
  const [median, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  console.log(`    ${name}: median ${median} ms, p95 ${p95} ms; ${copies} of ${TIMED} flagged`);
}

export async function timeAtAMillion(): Promise<void> {
  const level = (await solvedLevels('pizza')).find((each) => each.level === '08-the-chimney');
  const dice = { random: 1 };
  const longest = Array.from({ length: LIMITS.ticks }, () => ({
    input: roll(dice, 256),
    ticks: 1,
  }));
  const began = performance.now();
  evidenceOf(level.game, longest);
  console.log(
    `  evidence of ${whole(longest.length)} holds: ${whole(performance.now() - began)} ms`,
  );

  const twoHours = Array.from({ length: LIMITS.ticks / 30 }, (_, place) => ({
    input: place % 2 ? LEFT : RIGHT,
    ticks: 10 + roll(dice, 40),
  }));
  for (const onPostgres of POSTGRES ? [false, true] : [false]) {
    const { db, close } = await openScratch(onPostgres);
    try {
      await fill(db, level);
      const honest = (): Hold[] => imitate(level.holds, anyHabits(dice), dice);
      const source = imitate(level.holds, ORDINARY, dice);
      await db.transaction().execute(async (transaction) => {
        for (let count = 0; count < SIMILAR_RUNS; count++) await post(transaction, level, honest());
        for (const holds of [source, twoHours]) await post(transaction, level, holds);
      });
      console.log(
        `  ${onPostgres ? 'PostgreSQL' : 'SQLite'}, at a load of ${loadavg()[0].toFixed(1)}`,
      );
      await time(db, level, 'honest runs', honest);
      await time(db, level, 'a flood of edited copies', () =>
        EDITS['three ticks moved'](source, dice, level.game),
      );
      await time(db, level, 'copies of a two-hour run', () => twoHours);
    } finally {
      await close();
    }
  }
}

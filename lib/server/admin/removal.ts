/** What a host can delete for good. Each needs `lockBoards`, and says how much it removed. */

import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { quote, Refusal } from '@/lib/engine/refusal';
import { unsettle } from '../storage/cups';
import { knownLevel, knownRun } from '../moderation/subjects';
import { recountPoints } from '../storage/points';
import { setStatus } from '../storage/publications';
import { authorsOf, rerank } from '../storage/rerank';
import { allRuns } from '../storage/runs';
import type { Database, Schema } from '../storage/schema';

export interface Removed {
  readonly runs: number;
  readonly levels: number;
}

/** The player's next best run, if they have one, takes its place. */
export async function removeRun(db: Database, id: string): Promise<Removed> {
  const run = await knownRun(db, id);
  await db.deleteFrom('runs').where('id', '=', run.id).execute();
  await rerank(db, [run]);
  await unsettle(db, [run.cup_id]);
  return { runs: 1, levels: 0 };
}

/** Every run and level of whoever made a run: the claimed player, or that guest on that device. */
export async function removePlayer(db: Database, runId: string): Promise<Removed> {
  const run = await knownRun(db, runId);
  const { device, name, player_id } = run;
  const isTheirs = (eb: ExpressionBuilder<Schema, 'runs' | 'publications'>): Expression<SqlBool> =>
    eb.and(player_id === null ? { device, name, player_id } : { player_id });
  const runs = await db.deleteFrom('runs').where(isTheirs).returning('cup_id').execute();
  await unsettle(
    db,
    runs.map(({ cup_id }) => cup_id),
  );
  const levels = await db
    .updateTable('publications')
    .set({ status: 'removed' })
    .where(isTheirs)
    .where('status', '!=', 'removed')
    .executeTakeFirstOrThrow();
  await rerank(db, [run]);
  return { runs: runs.length, levels: Number(levels.numUpdatedRows) };
}

/** Every run on a level's boards, those of its earlier designs too. */
export async function removeBoard(db: Database, game: string, level: string): Promise<Removed> {
  const designs = await db
    .selectFrom('levels')
    .select('level_hash')
    .where((eb) => eb.and({ game, level }))
    .execute();
  if (designs.length === 0) {
    throw new Refusal('unknown', `No run was ever entered on ${quote(`${game}/${level}`)}`);
  }
  const authors = await authorsOf(allRuns(db).where((eb) => eb.and({ game, level })));
  const gone = await db
    .deleteFrom('runs')
    .where((eb) => eb.and({ game, level }))
    .returning('cup_id')
    .execute();
  await unsettle(
    db,
    gone.map(({ cup_id }) => cup_id),
  );
  for (const { player_id } of authors) if (player_id !== null) await recountPoints(db, player_id);
  return { runs: gone.length, levels: 0 };
}

/** Unlists a published level for good. Its replays go on playing. */
export async function removeLevel(db: Database, id: string): Promise<Removed> {
  const level = await knownLevel(db, id);
  await setStatus(db, id, 'removed');
  return { runs: 0, levels: level.status === 'removed' ? 0 : 1 };
}

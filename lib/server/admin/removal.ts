/** What a host can take off the boards. Each needs a transaction, and says how much it removed. */

import { quote, Refusal } from '@/lib/engine/refusal';
import { offerBest } from '../storage/bests';
import { findPublication, setStatus } from '../storage/publications';
import { FACTS, findRun, type RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';

export interface Removed {
  readonly runs: number;
  readonly levels: number;
}

async function knownRun(db: Database, id: string): Promise<RunFacts> {
  const run = await findRun(db, id);
  if (!run) throw new Refusal('unknown', `There is no run ${quote(id)}`);
  return run;
}

/** The player's next best run, if they have one, takes its place. */
export async function removeRun(db: Database, id: string): Promise<Removed> {
  const { game, level, level_hash, rules, device, name } = await knownRun(db, id);
  await db.deleteFrom('bests').where('run_id', '=', id).execute();
  await db.deleteFrom('runs').where('id', '=', id).execute();
  const heir = await db
    .selectFrom('runs')
    .select(FACTS)
    .where((eb) => eb.and({ game, level, level_hash, rules, device, name }))
    .orderBy('standing')
    .orderBy('ticks')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (heir) await offerBest(db, heir);
  return { runs: 1, levels: 0 };
}

/** Every run and level of the player who made a run: that name on that device. */
export async function removePlayer(db: Database, runId: string): Promise<Removed> {
  const { device, name } = await knownRun(db, runId);
  const player = { device, name };
  const theirs = db
    .selectFrom('runs')
    .select('id')
    .where((eb) => eb.and(player));
  await db.deleteFrom('bests').where('run_id', 'in', theirs).execute();
  const runs = await db
    .deleteFrom('runs')
    .where((eb) => eb.and(player))
    .executeTakeFirstOrThrow();
  const levels = await db
    .updateTable('publications')
    .set({ status: 'removed' })
    .where((eb) => eb.and(player))
    .where('status', '!=', 'removed')
    .executeTakeFirstOrThrow();
  return { runs: Number(runs.numDeletedRows), levels: Number(levels.numUpdatedRows) };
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
  await db
    .deleteFrom('bests')
    .where((eb) => eb.and({ game, level }))
    .execute();
  const gone = await db
    .deleteFrom('runs')
    .where((eb) => eb.and({ game, level }))
    .executeTakeFirstOrThrow();
  return { runs: Number(gone.numDeletedRows), levels: 0 };
}

/** Unlists a published level for good. Its replays go on playing. */
export async function removeLevel(db: Database, id: string): Promise<Removed> {
  const level = await findPublication(db, id);
  if (!level) throw new Refusal('unknown', `There is no published level ${quote(id)}`);
  await setStatus(db, id, 'removed');
  return { runs: 0, levels: level.status === 'removed' ? 0 : 1 };
}

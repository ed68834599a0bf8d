import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { now } from '../clock';
import { isShown, presentName, type PresentAuthor } from './authors';
import { newId } from './ids';
import type { Bit, Database, RunRow, Schema } from './schema';

/** What is known of a run before it is judged and stored. */
export type NewRun = Omit<
  RunRow,
  | 'id'
  | 'created_at'
  | 'flag'
  | 'copy_of'
  | 'reviewed'
  | 'hidden'
  | 'taken_by'
  | 'cup_id'
  | 'counts'
>;

const COLUMNS = [
  'runs.id',
  'runs.game',
  'runs.level',
  'runs.level_hash',
  'runs.rules',
  'runs.device',
  'runs.player_id',
  'runs.score',
  'runs.ticks',
  'runs.jumps',
  'runs.medal',
  'runs.badges',
  'runs.won',
  'runs.standing',
  'runs.flag',
  'runs.copy_of',
  'runs.hidden',
  'runs.reviewed',
  'runs.cup_id',
  'runs.counts',
  'runs.created_at',
] as const;

/** A run without its replay. */
export type RunFacts = PresentAuthor &
  Omit<RunRow, 'replay' | 'key_hash' | 'points' | 'taken_by'> & { readonly sealed: Bit };

export type Runs = SelectQueryBuilder<Schema, 'runs', RunFacts>;

const sealed = (): RawBuilder<Bit> =>
  sql`(select count(*) from arcade_cups
    where arcade_cups.id = runs.cup_id and cancelled = 0 and closes_at > ${now()})`;

export const allRuns = (db: Database): Runs =>
  db.selectFrom('runs').select([...COLUMNS, ...presentName('runs'), sealed().as('sealed')]);

/** Those that moderation has not hidden. */
export const shownRuns = (db: Database): Runs => allRuns(db).where(isShown('runs'));

export const fairRuns = (db: Database): Runs => shownRuns(db).where('flag', 'is', null);

export const latest = (runs: Runs, limit: number): Promise<RunFacts[]> =>
  runs.orderBy('id', 'desc').limit(limit).execute();

export const findRun = (db: Database, id: string): Promise<RunFacts | undefined> =>
  allRuns(db).where('id', '=', id).executeTakeFirst();

export const findRunByKey = (db: Database, keyHash: string): Promise<RunFacts | undefined> =>
  allRuns(db).where('key_hash', '=', keyHash).executeTakeFirst();

/** The JSON of a run's replay, without its level's text. */
export async function findReplay(db: Database, id: string): Promise<string | undefined> {
  const row = await db.selectFrom('runs').select('replay').where('id', '=', id).executeTakeFirst();
  return row?.replay;
}

/** Stores a run and gives its id, unless another request has just used its key. */
export async function addRun(
  db: Database,
  run: NewRun &
    Pick<RunRow, 'flag' | 'copy_of' | 'hidden'> &
    Partial<Pick<RunRow, 'cup_id' | 'counts'>>,
): Promise<string | undefined> {
  const id = newId();
  const { numInsertedOrUpdatedRows: added } = await db
    .insertInto('runs')
    .values({ counts: 0, ...run, id, created_at: now(), reviewed: 0 })
    .onConflict((conflict) => conflict.column('key_hash').doNothing())
    .executeTakeFirstOrThrow();
  return added ? id : undefined;
}

/** Some runs in the order of their ids, a batch at a time. */
export async function* inBatches(runs: Runs, size = 500): AsyncGenerator<RunFacts[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const batch: RunFacts[] = await runs
      .where('id', '>', after)
      .orderBy('id')
      .limit(size)
      .execute();
    if (batch.length > 0) yield batch;
    after = batch.at(-1)?.id;
    // The embedded driver frees its statements only when the event loop turns.
    await new Promise(setImmediate);
  }
}

/** The index of earlier runs. */

import { createHash } from 'node:crypto';
import type { Database, LevelKey } from '../storage/schema';
import type { Sample } from './evidence';
import type { Passage } from '../storage/fairness-schema';

/** How many fingerprints a run stores. */
const STORED = 6;

/** An earlier run's passage, round a phrase that one of a new run's samples has too. */
export interface Hit extends Passage {
  readonly run_id: string;
  readonly device: string;
  readonly player_id: string | null;
  readonly sample: Sample;
}

function fingerprintOf({ game, level_hash }: LevelKey, { hash }: Sample): number {
  return createHash('sha256').update(`${game} ${level_hash} ${hash}`).digest().readUIntBE(0, 6);
}

/** At most one for each sample. The owner is read from the run, which a player may have claimed since. */
export async function findHits(
  db: Database,
  level: LevelKey,
  samples: readonly Sample[],
): Promise<Hit[]> {
  if (samples.length === 0) return [];
  const byFingerprint = new Map(samples.map((sample) => [fingerprintOf(level, sample), sample]));
  const rows = await db
    .selectFrom('run_fingerprints')
    .innerJoin('runs', 'runs.id', 'run_fingerprints.run_id')
    .select(['fingerprint', 'run_id', 'anchor', 'edges', 'device', 'player_id'])
    .where('fingerprint', 'in', [...byFingerprint.keys()])
    .execute();
  return rows.map((row) => ({ ...row, sample: byFingerprint.get(row.fingerprint) as Sample }));
}

export async function countRuns(db: Database, { game, level_hash }: LevelKey): Promise<number> {
  const row = await db
    .selectFrom('run_counts')
    .select('runs')
    .where('game', '=', game)
    .where('level_hash', '=', level_hash)
    .executeTakeFirst();
  return row?.runs ?? 0;
}

/** Stores the first few of some samples, which no earlier run has claimed. */
export async function addFingerprints(
  db: Database,
  run: LevelKey & { readonly id: string },
  samples: readonly Sample[],
): Promise<void> {
  if (samples.length === 0) return;
  const rows = samples.slice(0, STORED).map((sample) => ({
    fingerprint: fingerprintOf(run, sample),
    run_id: run.id,
    anchor: sample.anchor,
    edges: sample.edges,
  }));
  // A level's boards under other rules share its fingerprints, and may be written at the same time.
  // The count's row lock comes first, so that two such writers never wait for each other's rows.
  await db
    .insertInto('run_counts')
    .values({ game: run.game, level_hash: run.level_hash, runs: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['game', 'level_hash'])
        .doUpdateSet((row) => ({ runs: row('run_counts.runs', '+', 1) })),
    )
    .execute();
  await db
    .insertInto('run_fingerprints')
    .values(rows)
    .onConflict((conflict) => conflict.column('fingerprint').doNothing())
    .execute();
}

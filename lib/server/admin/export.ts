import { stringify } from 'csv-stringify/sync';
import type { RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';
import { batchesOf } from './tables';

const COLUMNS = [
  'id',
  'createdAt',
  'game',
  'level',
  'levelHash',
  'rules',
  'name',
  'score',
  'ticks',
  'jumps',
] as const;

export type RunRecord = Readonly<Record<(typeof COLUMNS)[number], string | number>>;

/** A run as a host sees it. The device stays in the database. */
export function recordOf(run: RunFacts): RunRecord {
  const { id, game, level, level_hash: levelHash, rules, name, score, ticks, jumps } = run;
  const createdAt = new Date(run.created_at).toISOString();
  return { id, createdAt, game, level, levelHash, rules, name, score, ticks, jumps };
}

/** Every run, oldest first. A name that a spreadsheet would take for a formula begins with `'`. */
export async function* runsAsCsv(db: Database): AsyncGenerator<string> {
  yield stringify([[...COLUMNS]]);
  for await (const runs of batchesOf(db, 'runs')) {
    // Quoted, since some spreadsheets would split a name at a semicolon or a space.
    const options = { columns: [...COLUMNS], escape_formulas: true, quoted_match: /[;\s]/ };
    yield stringify(runs.map(recordOf), options);
  }
}

export async function* runsAsJson(db: Database): AsyncGenerator<string> {
  let before = '';
  yield '[';
  for await (const runs of batchesOf(db, 'runs')) {
    yield before + runs.map((run) => `\n${JSON.stringify(recordOf(run))}`).join();
    before = ',';
  }
  yield '\n]\n';
}

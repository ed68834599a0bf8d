import { stringify } from 'csv-stringify/sync';
import { deviceId } from '../secrets';
import { allRuns, inBatches, type RunFacts } from '../storage/runs';
import type { Database } from '../storage/schema';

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
  'player',
  'device',
  'flag',
] as const;

export type RunRecord = Readonly<Record<(typeof COLUMNS)[number], string | number | null>>;

/** A run as a host sees it, with no name masked. */
export function recordOf(run: RunFacts): RunRecord {
  const { id, game, level, level_hash: levelHash, rules, name, score, ticks, jumps } = run;
  const createdAt = new Date(run.created_at).toISOString();
  const sender = { player: run.player_id === null ? null : name, device: deviceId(run.device) };
  const { flag } = run;
  return {
    id,
    createdAt,
    game,
    level,
    levelHash,
    rules,
    name,
    score,
    ticks,
    jumps,
    ...sender,
    flag,
  };
}

/** Every run, oldest first. A name that a spreadsheet would take for a formula begins with `'`. */
export async function* runsAsCsv(db: Database): AsyncGenerator<string> {
  yield stringify([[...COLUMNS]]);
  for await (const runs of inBatches(allRuns(db))) {
    // Quoted, since some spreadsheets would split a name at a semicolon or a space.
    const options = { columns: [...COLUMNS], escape_formulas: true, quoted_match: /[;\s]/ };
    yield stringify(runs.map(recordOf), options);
  }
}

export async function* runsAsJson(db: Database): AsyncGenerator<string> {
  let before = '';
  yield '[';
  for await (const runs of inBatches(allRuns(db))) {
    yield before + runs.map((run) => `\n${JSON.stringify(recordOf(run))}`).join();
    before = ',';
  }
  yield '\n]\n';
}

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

/** Keeps people's text as text. It is quoted, since some spreadsheets would split it at a semicolon or a space. */
export const CSV_TEXT = { escape_formulas: true, quoted_match: /[;\s]/ };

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
    yield stringify(runs.map(recordOf), { columns: [...COLUMNS], ...CSV_TEXT });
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

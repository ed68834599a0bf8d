import { access, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { Command } from 'commander';
import { rankedSeed, type Course } from '@/lib/engine/course';
import type { SolvableGame } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import { medalFor, medalMeasureOf, qualifies } from '@/lib/engine/ranking';
import { makeReplay, runReplay } from '@/lib/engine/replay';
import { solve, type Progress } from '@/lib/engine/solver';
import { loadGame } from '@/lib/games';
import { systemCause } from '@/lib/server/disk/text-file';
import { openLevel, type LevelOptions } from '../open-level';
import {
  gameOption,
  indexOption,
  jsonOption,
  levelArgument,
  positiveNumber,
  rulesOption,
  wholeNumber,
} from '../options';
import { Failure, type Terminal } from '../terminal';
import { describeResult } from '../wording';
import { escapeUnruly } from '@/lib/engine/text/plain';

const DEFAULT_SECONDS = 60;
const SECONDS_PER_REPORT = 2;

interface SolveOptions extends LevelOptions {
  readonly out?: string;
  readonly seconds: number;
  readonly maxJumps?: number;
}

function describeProgress({ explored, fraction }: Progress): string {
  return `${Math.floor(fraction * 100)}% of the way, ${explored.toLocaleString('en')} positions tried`;
}

function notFound(reason: string): Failure {
  const caveat = 'A player may still find one, since the search moves more coarsely';
  return new Failure('not-found', `Solution not found: ${reason}. ${caveat}`);
}

/** Stops `work` wherever it is, since one step on a huge level may take minutes. Then it gives undefined. */
function withTimeLimit<Answer>(seconds: number, work: () => Answer): Answer | undefined {
  const timeout = Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1);
  try {
    return runInNewContext('work()', { work }, { timeout }) as Answer;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

function search(
  terminal: Terminal,
  game: SolvableGame,
  course: Course,
  { seconds, maxJumps }: SolveOptions,
): Hold[] {
  let latest: Progress = { explored: 0, fraction: 0 };
  function searchToEnd(): Hold[] | null {
    const steps = solve(game, course, rankedSeed(course), maxJumps);
    const began = performance.now();
    for (let nextReport = SECONDS_PER_REPORT; ;) {
      const { done, value } = steps.next();
      if (done) return value;
      latest = value;
      const elapsed = (performance.now() - began) / 1000;
      if (elapsed < nextReport) continue;
      terminal.progress(`${Math.floor(elapsed)} s: ${describeProgress(value)}`);
      nextReport = elapsed + SECONDS_PER_REPORT;
    }
  }

  terminal.progress(`Solving ${course.name}, for up to ${seconds} s`);
  const holds = withTimeLimit(seconds, searchToEnd);
  if (holds) return holds;
  const gaveUp = `gave up after ${seconds} s, ${describeProgress(latest)}`;
  throw notFound(holds === null ? 'every move has been tried' : gaveUp);
}

async function solveLevel(terminal: Terminal, name: string, options: SolveOptions): Promise<void> {
  const { out } = options;
  const unwritable = (error: unknown): never => {
    throw new Failure('unwritable', `${out} cannot be written: ${systemCause(error)}`);
  };
  const level = await openLevel(name, options);
  // Asked first, so that a mistyped folder does not cost a long search.
  if (out !== undefined) await access(path.dirname(out)).catch(unwritable);

  const { game, id, course, carried } = level;
  const holds = search(terminal, await loadGame(game.about.id), course, options);
  const replay = { ...makeReplay(game, id, course, rankedSeed(course), holds), ...carried };
  const result = runReplay(game, course, replay);
  const terms = game.terms(course);
  if (!qualifies(terms, result)) {
    throw new Error(`The route found does not replay: it is ${describeResult(result)}`);
  }

  const text = escapeUnruly(JSON.stringify(replay, null, 2));
  if (out !== undefined) await writeFile(out, `${text}\n`).catch(unwritable);
  const medal = medalFor(medalMeasureOf(terms), course.marks, result);
  terminal.note(`${course.name}: ${describeResult(result)}, ${medal ?? 'no'} medal`);
  terminal.answer({ ...result, medal, replay }, out === undefined ? text.split('\n') : []);
}

export function solveCommand(terminal: Terminal): Command {
  return new Command('solve')
    .description('search for a winning replay')
    .addArgument(levelArgument())
    .option('--out <file>', 'write the replay here instead of to standard output')
    .option('--seconds <n>', 'give up after this long', positiveNumber, DEFAULT_SECONDS)
    .option('--max-jumps <n>', 'try no route with more jumps than this', wholeNumber(0, 999))
    .addOption(gameOption())
    .addOption(indexOption())
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action((level: string, options: SolveOptions) => solveLevel(terminal, level, options));
}

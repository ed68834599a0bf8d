import { access, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Argument, Command } from 'commander';
import { strToU8, zipSync } from 'fflate';
import { readCourse, type Files } from '@/lib/engine/course';
import { DIFFICULTIES } from '@/lib/engine/generator';
import { GAME_IDS, loadGame } from '@/lib/games';
import { generateLevel } from '@/lib/games/generators';
import { systemCause } from '@/lib/server/disk/text-file';
import { jsonOption, wholeNumber } from '../options';
import { Failure, type Terminal } from '../terminal';
import { describeResult } from '../wording';

interface GenerateOptions {
  readonly seed: number;
  readonly difficulty: number;
  readonly out: string;
}

/** A level of several files is a zip. Its date is fixed, so that the same level is the same bytes. */
function contentOf(files: Files): string | Uint8Array {
  const [only, ...others] = Object.values(files);
  if (only !== undefined && others.length === 0) return only;
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)] as const);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}

async function generate(terminal: Terminal, game: string, options: GenerateOptions): Promise<void> {
  const { seed, difficulty, out } = options;
  const unwritable = (error: unknown): never => {
    throw new Failure('unwritable', `${out} cannot be written: ${systemCause(error)}`);
  };
  // Asked first, so that a mistyped folder does not cost the wait.
  await access(path.dirname(out)).catch(unwritable);
  const { files, replay, result, tries } = await generateLevel({ game, seed, difficulty });
  const replayFile = `${out}.replay.json`;
  await writeFile(out, contentOf(files)).catch(unwritable);
  await writeFile(replayFile, `${JSON.stringify({ ...replay, files }, null, 2)}\n`).catch(
    unwritable,
  );

  const { name, hash, marks } = readCourse(await loadGame(game), files);
  const person = {
    tries: tries.length,
    wins: tries.filter(({ outcome }) => outcome === 'won').length,
  };
  terminal.answer(
    { game, seed, difficulty, name, hash, marks, file: out, replayFile, ...result, person },
    [
      `Wrote "${name}" to ${out}, and its solution to ${replayFile}`,
      `The solver ${describeResult(result)}. A simulated person won ${person.wins} of ${person.tries} tries`,
    ],
  );
}

export function generateCommand(terminal: Terminal): Command {
  const { easiest, usual, hardest } = DIFFICULTIES;
  return new Command('generate')
    .description('make a level from a seed, with a replay that wins it')
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .requiredOption('--seed <n>', 'the same seed gives the same level', wholeNumber(0, 2 ** 32 - 1))
    .option(
      '--difficulty <n>',
      `from ${easiest} to ${hardest}`,
      wholeNumber(easiest, hardest),
      usual,
    )
    .requiredOption('--out <file>', 'where to write it; its replay goes to <file>.replay.json')
    .addOption(jsonOption())
    .action((game: string, options: GenerateOptions) => generate(terminal, game, options));
}

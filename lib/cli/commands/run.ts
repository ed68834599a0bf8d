import { Command } from 'commander';
import { rankedSeed } from '@/lib/engine/course';
import { parseInputs } from '@/lib/engine/input';
import { play, resultOf } from '@/lib/engine/run';
import { openLevel, type LevelOptions } from '../open-level';
import {
  gameOption,
  indexOption,
  jsonOption,
  levelArgument,
  rulesOption,
  wholeNumber,
} from '../options';
import type { Terminal } from '../terminal';
import { describeResult } from '../wording';

interface RunOptions extends LevelOptions {
  readonly inputs: string;
  readonly seed?: number;
}

async function run(terminal: Terminal, level: string, options: RunOptions): Promise<void> {
  const { game, course } = await openLevel(level, options);
  const holds = parseInputs(options.inputs, game.buttons);
  const world = play(game, game.start(course, { seed: options.seed ?? rankedSeed(course) }), holds);
  const result = resultOf(game, world);
  const { lives, player } = game.status(world);
  terminal.answer({ ...result, lives, player }, [
    `${course.name}: ${describeResult(result)}, lives ${lives}, jumps ${result.jumps}`,
    `The player is at (${player.x.toFixed(2)}, ${player.y.toFixed(2)}), ${player.state}`,
  ]);
}

export function runCommand(terminal: Terminal): Command {
  return new Command('run')
    .description('play inputs on a level without a browser')
    .addArgument(levelArgument())
    .requiredOption('--inputs <text>', 'buttons*ticks, such as "right*60 right+jump*12 idle*30"')
    .addOption(gameOption())
    .addOption(indexOption())
    .addOption(rulesOption())
    .option('--seed <n>', "another seed than the level's ranked one", wholeNumber(0, 0xffff_ffff))
    .addOption(jsonOption())
    .action((level: string, options: RunOptions) => run(terminal, level, options));
}

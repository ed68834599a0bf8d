import { Command, CommanderError } from 'commander';
import { Refusal } from '@/lib/engine/refusal';
import manifest from '@/package.json';
import { adminCommand } from './commands/admin';
import { checkCommand } from './commands/check';
import { generateCommand } from './commands/generate';
import { levelsCommand } from './commands/levels';
import { runCommand } from './commands/run';
import { serveCommand } from './commands/serve';
import { solveCommand } from './commands/solve';
import { verifyCommand } from './commands/verify';
import { EXIT, Failure, Terminal, type ExitStatus, type Streams } from './terminal';

const COMMANDS = [
  levelsCommand,
  checkCommand,
  runCommand,
  verifyCommand,
  solveCommand,
  generateCommand,
  adminCommand,
];

function buildProgram(terminal: Terminal): Command {
  const { stdout, stderr } = terminal.streams;
  const program = new Command('statecade')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void stdout.write(text),
      writeErr: (text) => void stderr.write(text),
      // Commander also throws each error, so that `report` prints all errors in one form.
      outputError: () => undefined,
    });
  // As the default command, `serve` is given any unknown command name, and refuses it.
  const serve = serveCommand(terminal).copyInheritedSettings(program).allowExcessArguments();
  program.addCommand(serve, { isDefault: true });
  for (const create of COMMANDS) {
    const command = create(terminal).copyInheritedSettings(program);
    for (const subcommand of command.commands) subcommand.copyInheritedSettings(program);
    program.addCommand(command);
  }
  return program;
}

function report(terminal: Terminal, error: unknown): void {
  if (error instanceof CommanderError) {
    // Help and the version arrive this way too.
    if (error.exitCode === 0) return;
    const isUnknownTopic = error.code === 'commander.help';
    const message = isUnknownTopic
      ? 'unknown command'
      : error.message.replace(/^error: /, '').replace('\n(', ' (');
    terminal.fail(EXIT.usage, 'usage', message);
    terminal.note('Add --help to see how a command is used.');
  } else if (error instanceof Refusal || error instanceof Failure) {
    terminal.fail(EXIT.invalid, error.code, error.message);
  } else {
    terminal.fail(EXIT.invalid, 'internal', error instanceof Error ? error.message : String(error));
  }
}

/** Runs the command line on the arguments that follow its name. It never throws or exits. */
export async function statecade(args: readonly string[], streams: Streams): Promise<ExitStatus> {
  // Found before parsing, so that wrong usage is answered in JSON too.
  const terminal = new Terminal(streams, args.includes('--json'));
  try {
    await buildProgram(terminal).parseAsync(args, { from: 'user' });
  } catch (error) {
    report(terminal, error);
  }
  return terminal.status;
}

import { Command } from 'commander';
import type * as Jobs from '../admin';
import { dataOption, jsonOption, wholeNumber } from '../options';
import type { Terminal } from '../terminal';
import { addModerationCommands } from './moderation';

const DEFAULT_ROWS = 20;

export function adminCommand(terminal: Terminal): Command {
  const parent = new Command('admin')
    .description('look after the leaderboard, while it is being served or not')
    .addOption(dataOption())
    .addOption(jsonOption());
  const command = (usage: string, description: string): Command =>
    parent.command(usage).description(description).addOption(dataOption()).addOption(jsonOption());

  parent.hook('preAction', () => {
    const { data } = parent.opts<{ data?: string }>();
    if (data) process.env.STATECADE_DATA = data;
  });
  const load = (): Promise<typeof Jobs> => import('../admin');
  const run = async (job: (admin: Jobs.Admin) => Promise<void>): Promise<void> =>
    (await load()).Admin.run(terminal, job);

  command('list', 'show recent runs and published levels, with their ids')
    .option('--limit <n>', 'how many of each', wholeNumber(1, 100_000), DEFAULT_ROWS)
    .action(({ limit }: { limit: number }) => run((admin) => admin.list(limit)));
  command('remove <target>', 'delete a run or a level by its id, or all the rows of <game>/<level>')
    .option('--player', 'remove every run and level of the player who made that run', false)
    .action((target: string, { player }: { player: boolean }) =>
      run((admin) => admin.remove(target, player)),
    );
  addModerationCommands(command, terminal);
  command('export', 'write every run as CSV')
    .option('--out <file>', 'write here instead of to standard output')
    .action(({ out }: { out?: string }) => run((admin) => admin.export(out)));
  command('backup <file>', 'copy the whole database to a new file').action((file: string) =>
    run((admin) => admin.backUp(file)),
  );
  command('restore <file>', 'replace the whole database with a backup').action(
    async (file: string) => (await load()).restoreBackup(terminal, file),
  );
  return parent;
}

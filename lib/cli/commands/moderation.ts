import { Argument, type Command } from 'commander';
import { SUBJECT_KINDS, type Action, type SubjectKind } from '@/lib/api/moderation';
import type { Moderation } from '../moderation';
import type { Terminal } from '../terminal';

const RULINGS = {
  hide: 'take a run or a level off the site, or mask a name',
  allow: "clear a run's flag, or unmask a name or a level's title",
  dismiss: 'take something out of the queues, and leave it as it is',
} as const;

/** The actions of `/admin`. `command` adds one to `statecade admin`. */
export function addModerationCommands(
  command: (usage: string, description: string) => Command,
  terminal: Terminal,
): void {
  const run = async (job: (moderation: Moderation) => Promise<void>): Promise<void> =>
    (await import('../moderation')).Moderation.run(terminal, job);
  const act = (action: Action): Promise<void> => run((moderation) => moderation.act(action));

  command('role <name>', 'make a claimed player a moderator, or an ordinary player again')
    .addArgument(new Argument('<role>').choices(['moderator', 'none']))
    .action((name: string, role: 'moderator' | 'none') =>
      run((moderation) => moderation.setRole(name, role === 'none' ? null : role)),
    );
  command('queue', 'show the reports, masked names and flagged runs that are waiting').action(() =>
    run((moderation) => moderation.showQueues()),
  );
  command('find <text>', 'look up a name or a title, or the id of a run, level or device').action(
    (text: string) => run((moderation) => moderation.find(text)),
  );
  for (const action of ['hide', 'allow', 'dismiss'] as const) {
    command(action, RULINGS[action])
      .addArgument(new Argument('<kind>').choices(SUBJECT_KINDS))
      .argument('<id>', "the run's or level's id, or the name")
      .action((kind: SubjectKind, id: string) => act({ action, kind, id }));
  }
  command('rename <name> <new-name>', 'rename a claimed player')
    .option('--device <id>', 'rename the guest of that name on this device instead')
    .action((name: string, to: string, { device }: { device?: string }) =>
      act({ action: 'rename', name, to, device }),
    );
  command('ban', 'hide all that a player or a device has sent, and refuse more')
    .addArgument(new Argument('<kind>').choices(['player', 'device']))
    .argument('<who>', "the player's name, or the device's id")
    .option('--lift', 'end the ban instead')
    .action((kind: 'player' | 'device', who: string, { lift }: { lift?: true }) =>
      act(
        kind === 'player'
          ? { action: 'ban-player', name: who, lift }
          : { action: 'ban-device', device: who, lift },
      ),
    );
  command('new-code <name>', "replace a player's recovery code, and sign them out").action(
    (name: string) => act({ action: 'new-code', name }),
  );
  command('log', 'show who did what, newest first')
    .option('--before <entry>', 'begin below this entry')
    .action(({ before }: { before?: string }) => run((moderation) => moderation.showLog(before)));
  command('undo <entry>', 'reverse an entry of the log').action((entry: string) =>
    act({ action: 'undo', entry }),
  );
}

import { Command } from 'commander';
import { inspect, type Inspection } from '@/lib/server/disk/inspect';
import { reviewed } from '@/lib/server/disk/review';
import { gameOption, jsonOption } from '../options';
import { EXIT, type Terminal } from '../terminal';

function describeLevel(level: Inspection['levels'][number]): string {
  const facts = [
    `${level.width} x ${level.height}`,
    ...(level.timeLimit === null ? [] : [`${level.timeLimit} s`]),
    ...Object.entries(level.counts).map(([kind, count]) => `${kind} ${count}`),
  ];
  return `  ${level.name}: ${facts.join(', ')}`;
}

/** Problems are `path:line: kind: cause`, which editors know how to jump to. */
function describe({ path, game, ok, errors, warnings, levels }: Inspection): string[] {
  return [
    ...errors.map(({ line, message }) => `${path}:${line}: error: ${message}`),
    ...warnings.map(({ line, message }) => `${path}:${line}: warning: ${message}`),
    ...(ok ? [`${path}: ok (${game})`, ...levels.map(describeLevel)] : []),
  ];
}

export function checkCommand(terminal: Terminal): Command {
  return new Command('check')
    .description('read level files and report their mistakes')
    .argument('<path...>', 'level files, or folders of them')
    .addOption(gameOption())
    .addOption(jsonOption())
    .action(async (paths: string[], { game }: { game?: string }) => {
      const inspections: Inspection[] = [];
      for (const path of paths) {
        for (const found of await inspect(path, game)) inspections.push(await reviewed(found));
      }
      terminal.answer(inspections, inspections.flatMap(describe));
      if (inspections.some(({ ok }) => !ok)) terminal.status = EXIT.invalid;
    });
}

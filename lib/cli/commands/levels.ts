import path from 'node:path';
import { Command } from 'commander';
import { solutionFile } from '@/lib/api/catalogue';
import { entryOf } from '@/lib/engine/course';
import { GAME_IDS } from '@/lib/games';
import { catalogue, levelsFolder } from '@/lib/server/levels/shipped';
import { jsonOption } from '../options';
import type { Terminal } from '../terminal';

interface Row extends Readonly<Record<'game' | 'id' | 'name' | 'file' | 'solution', string>> {
  readonly rules: number;
}

async function rowsOf(game: string): Promise<Row[]> {
  const { levels } = await catalogue(game);
  return levels.map(({ id, name, rules, files }) => ({
    game,
    id,
    name,
    rules,
    file: path.resolve(levelsFolder(game), entryOf(files[0])),
    solution: path.resolve(levelsFolder(game), solutionFile(id)),
  }));
}

export function levelsCommand(terminal: Terminal): Command {
  return new Command('levels')
    .description('list the shipped levels')
    .addOption(jsonOption())
    .action(async () => {
      const rows = (await Promise.all(GAME_IDS.map(rowsOf))).flat();
      const address = ({ game, id }: Row): string => `${game}/${id}`;
      const width = Math.max(...rows.map((row) => address(row).length));
      const lines = rows.map((row) => `${address(row).padEnd(width)}  ${row.name}`);
      terminal.answer(rows, lines);
    });
}

import path from 'node:path';
import { Command } from 'commander';
import { solutionFile, type Listing } from '@/lib/api/catalogue';
import { entryOf } from '@/lib/engine/course';
import { GAME_IDS } from '@/lib/games';
import { catalogue, levelsFolder } from '@/lib/server/levels/shipped';
import { jsonOption } from '../options';
import type { Terminal } from '../terminal';
import type { Award } from '@/lib/api/awards';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { medalMeasureOf } from '@/lib/engine/ranking';

interface Row extends Readonly<Record<'game' | 'id' | 'name' | 'file' | 'solution', string>> {
  readonly rules: number;
  readonly group?: string;
  readonly marks: Readonly<Record<Award, number | null>>;
}

/** In the unit of a level's file, which for times is seconds. */
function marksOf({ terms, marks, authorMark }: Listing): Row['marks'] {
  const measure = medalMeasureOf(terms);
  const [gold = null, silver = null, bronze = null] = marks ?? [];
  const value = authorMark?.[measure] ?? null;
  const isTime = value !== null && measure === 'ticks';
  const author = isTime ? Math.ceil((1000 * value) / TICKS_PER_SECOND) / 1000 : value;
  return { author, gold, silver, bronze };
}

async function rowsOf(game: string): Promise<Row[]> {
  const { levels } = await catalogue(game);
  return levels.map((level) => ({
    game,
    id: level.id,
    name: level.name,
    rules: level.rules,
    group: level.group,
    marks: marksOf(level),
    file: path.resolve(levelsFolder(game), entryOf(level.files[0])),
    solution: path.resolve(levelsFolder(game), solutionFile(level.id)),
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

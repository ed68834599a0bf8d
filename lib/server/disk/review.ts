import { readCourses } from '@/lib/engine/course';
import { loadGame } from '@/lib/games';
import type { Inspection } from './inspect';
import { filesOf, readLevelFiles } from './level-files';

/** Adds the warnings of the game's review, for a level that reads without error. It may take a while. */
export async function reviewed(inspection: Inspection): Promise<Inspection> {
  const game = inspection.ok && inspection.game ? await loadGame(inspection.game) : undefined;
  if (!game?.review) return inspection;
  const source = await readLevelFiles(inspection.path);
  const entries = source.playlist?.levels[0]?.entries;
  const warnings = [...inspection.warnings];
  for (const course of readCourses(game, filesOf(source))) {
    for (const { levelIndex, line, message } of game.review(course)) {
      const entry = entries?.[levelIndex];
      warnings.push(
        entry ? { line: entry.line, message: `${entry.file}: ${message}` } : { line, message },
      );
    }
  }
  return { ...inspection, warnings };
}

import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { solutionFile } from '@/lib/api/catalogue';
import { parseInputs } from '@/lib/engine/input';
import { parseReplay } from '@/lib/engine/replay';
import { catalogue, levelsFolder, shippedCourse } from '@/lib/server/levels/shipped';

/** A game's shipped levels in order, the campaign last, each with its stored replay. */
export async function shippedLevels(gameId) {
  const { levels } = await catalogue(gameId);
  return Promise.all(
    levels.map(async ({ id }) => {
      const { game, course, files } = await shippedCourse(gameId, id);
      const json = await readFile(path.join(levelsFolder(gameId), solutionFile(id)), 'utf8');
      const replay = parseReplay(JSON.parse(json));
      return { id, course, files, replay, holds: parseInputs(replay.inputs, game.buttons) };
    }),
  );
}

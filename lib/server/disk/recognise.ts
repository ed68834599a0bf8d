import type { Game } from '@/lib/engine/game';
import { Refusal } from '@/lib/engine/refusal';
import { GAME_IDS, loadGame } from '@/lib/games';
import type { LevelFiles } from './level-files';

/** The game whose format a file is most like. A playlist says its own, and `chosen` overrules both. */
export async function recogniseGame(source: LevelFiles, chosen?: string): Promise<Game> {
  const id = chosen ?? source.playlist?.levels[0]?.game;
  if (id !== undefined) return loadGame(id);

  const games = await Promise.all(GAME_IDS.map(loadGame));
  const likeness = ({ format }: Game): number =>
    [source.file, ...source.named].reduce(
      (best, { text }) => Math.max(best, format.resemblance(text)),
      0,
    );
  const [likeliest] = games
    .map((game) => ({ game, resemblance: likeness(game) }))
    .sort((a, b) => b.resemblance - a.resemblance);
  if (likeliest?.resemblance) return likeliest.game;
  const advice = `name one with --game (${GAME_IDS.join(', ')}) to see what is wrong`;
  throw new Refusal('malformed', `The file looks like no game's level; ${advice}`);
}

import type { Game } from '@/lib/engine/game';
import { Refusal } from '@/lib/engine/refusal';
import { likeliestGame, whyNotALevel } from '@/lib/files/recognise';
import { GAME_IDS, loadGame } from '@/lib/games';
import type { LevelFiles } from './level-files';

/** The game whose format a file is most like. A playlist says its own, and `chosen` overrules both. */
export async function recogniseGame(source: LevelFiles, chosen?: string): Promise<Game> {
  const id = chosen ?? source.playlist?.levels[0]?.game;
  if (id !== undefined) return loadGame(id);

  const texts = [source.file, ...source.named].map(({ text }) => text);
  const game = likeliestGame(await Promise.all(GAME_IDS.map(loadGame)), texts);
  const why = source.named.length === 0 && whyNotALevel(game, source.file);
  if (why) throw new Refusal('malformed', why);
  if (game) return game;
  const advice = `name one with --game (${GAME_IDS.join(', ')}) to see what is wrong`;
  throw new Refusal('malformed', `The file looks like no game's level; ${advice}`);
}

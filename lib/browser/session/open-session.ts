import { isSameVersion } from '@/lib/api/catalogue';
import type { Game } from '@/lib/engine/game';
import { messageOf } from '../hooks/use-loaded';
import { fetchSolution, openLevel, openVersion } from '../levels/open-level';
import type { OpenLevel } from '../levels/open-level';
import type { LevelAddress } from '../levels/sources';
import { LevelHistory } from '../saves/level-history';
import { Session, type SessionOptions } from './session';

/** What a play page's address asks for, besides its level. */
export interface PlayRequest {
  readonly demo: boolean;
  readonly ghosts: readonly string[];
  readonly cup?: string;
}

/** A race whose rivals do not come starts without them, and says why. */
export async function rivalsFor(
  game: Game,
  level: OpenLevel,
  ghosts: readonly string[],
): Promise<SessionOptions> {
  if (ghosts.length === 0) return {};
  try {
    return { lineup: await (await import('./rivals')).findRivals(game, level, ghosts) };
  } catch (problem) {
    return { noRival: messageOf(problem) };
  }
}

export async function openSession(
  address: LevelAddress,
  { demo, ghosts, cup }: PlayRequest,
): Promise<Session> {
  const { game } = address;
  const level = await openLevel(address);
  if (demo) return new Session(game, level, { demo: await fetchSolution(address) });

  const version = new LevelHistory(game.about.id, level.listing).unfinished?.level;
  const isEarlier = version && !isSameVersion(version, level.listing);
  const unfinished = isEarlier ? await openVersion(address, version) : undefined;
  return new Session(game, level, { ...(await rivalsFor(game, level, ghosts)), unfinished, cup });
}

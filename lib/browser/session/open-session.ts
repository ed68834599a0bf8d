import { isSameVersion } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import type { Game } from '@/lib/engine/game';
import { messageOf } from '@/lib/engine/refusal';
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

/** A published level is played all the same if the script that sends attempts does not come. */
export async function attemptsOn(id: string): Promise<SessionOptions> {
  if (kindOf(id) !== 'published') return {};
  const attempts = await import('./attempts').catch(() => undefined);
  return { onAttempt: attempts?.attemptSender() };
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
  const [rivals, attempts] = await Promise.all([
    rivalsFor(game, level, ghosts),
    attemptsOn(address.id),
  ]);
  return new Session(game, level, { ...rivals, ...attempts, unfinished, cup });
}

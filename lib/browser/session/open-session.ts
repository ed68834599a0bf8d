import { isSameVersion } from '@/lib/api/catalogue';
import { kindOf } from '@/lib/api/level-source';
import { rankedSeed } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { parseInputs } from '@/lib/engine/input';
import { messageOf } from '@/lib/engine/refusal';
import { playInSlices } from '@/lib/play/slices';
import { fetchSolution, openLevel, openVersion } from '../levels/open-level';
import type { OpenLevel } from '../levels/open-level';
import type { LevelAddress } from '../levels/sources';
import { LevelHistory } from '../saves/level-history';
import { LocalBoard } from '../saves/local-board';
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

/** Plays a saved run up to where it was left, without holding up the page. One with a checkpoint needs none. */
async function headStartIn(
  game: Game,
  { course, listing }: OpenLevel,
): Promise<SessionOptions['headStart']> {
  const saved = new LocalBoard(game.about.id, listing).progress.read();
  if (!saved || saved.checkpoint) return undefined;
  const { inputs, assist } = saved;
  const first = game.start(course, {
    seed: rankedSeed(course),
    invincible: Boolean(assist?.invincible),
  });
  return {
    inputs,
    world: await playInSlices(game, first, parseInputs(inputs, game.buttons, Infinity)),
  };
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
  const headStart = await headStartIn(game, unfinished ?? level);
  return new Session(game, level, { ...rivals, ...attempts, unfinished, headStart, cup });
}

import { isSameVersion } from '@/lib/api/catalogue';
import { messageOf } from '../hooks/use-loaded';
import { fetchSolution, openLevel, openVersion } from '../levels/open-level';
import type { LevelAddress } from '../levels/sources';
import { LevelHistory } from '../saves/level-history';
import { findRivals } from './rivals';
import { Session, type SessionOptions } from './session';

/** What a play page's address asks for, besides its level. */
export interface PlayRequest {
  readonly demo: boolean;
  readonly ghosts: readonly string[];
  readonly cup?: string;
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
  const race: SessionOptions = await findRivals(game, level, ghosts).then(
    (rivals) => ({ rivals }),
    (problem: unknown) => ({ noRival: messageOf(problem) }),
  );
  return new Session(game, level, { ...race, unfinished, cup });
}

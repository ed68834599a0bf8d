import { rankedSeed } from '@/lib/engine/course';
import { formatInputs } from '@/lib/engine/input';
import { REPLAY_FORMAT } from '@/lib/engine/replay';
import { loadGame } from '@/lib/games';
import { toHttpError } from '../http/respond';
import { submit } from '../submit';
import type { Referee } from './round';

/** A race's run is submitted like any other, so it is verified, checked for copying and put on its board. */
export const referee: Referee = async (level, author, holds) => {
  const { game, id, hash: levelHash, rules } = level;
  try {
    const inputs = formatInputs(holds, (await loadGame(game)).buttons);
    const seed = rankedSeed(level);
    const replay = {
      format: REPLAY_FORMAT,
      game,
      rules,
      level: id,
      levelHash,
      seed,
      inputs,
    } as const;
    const { receipt, won } = await submit({ name: author.name, replay }, author);
    const { id: run, ticks, score, flag, rank } = receipt;
    return flag !== null || rank === 0 ? { miss: 'flagged' } : { run, ticks, score, won };
  } catch (error) {
    // That logs the fault, if it is ours.
    toHttpError(error);
    return { miss: 'unverified' };
  }
};

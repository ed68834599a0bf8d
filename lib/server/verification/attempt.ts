import { FEEDBACK_LIMITS, type Attempt } from '@/lib/api/community';
import { rankedSeed } from '@/lib/engine/course';
import { firstTicks, formatInputs, IDLE } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { readPlayed } from '@/lib/engine/readings';
import { Refusal } from '@/lib/engine/refusal';
import { isAssisted, openReplay } from '@/lib/engine/replay';
import { play } from '@/lib/engine/run';
import { setbackIn, spotOf, type Setback } from '@/lib/engine/trail';
import { loadGame } from '@/lib/games';
import type { RerunTask } from './rerun';

const MOST_SETBACKS = 20;
/** A run that stops this soon after a death has not given up anywhere new. */
const AFTERMATH_TICKS = 150;

export interface VerifiedAttempt extends Attempt {
  readonly won: boolean;
}

/** Plays a try that need not have finished, and finds where it went wrong. */
export async function examineAttempt({ level, replay }: RerunTask): Promise<VerifiedAttempt> {
  const game = await loadGame(replay.game);
  const { course } = readPlayed(game, level, replay.levelHash);
  if (isAssisted(replay) || replay.seed !== rankedSeed(course)) {
    throw new Refusal('unqualified', 'Only an unassisted run on the level’s own seed counts');
  }
  const { world, holds } = openReplay(game, course, replay, FEEDBACK_LIMITS.ticks);
  const setbacks: Setback[] = [];
  play(game, world, holds, LIMITS.entityTicks, () => {
    const setback = setbackIn(game, world);
    if (setback) setbacks.push(setback);
  });
  const played = firstTicks(holds, world.tick);
  if (played.every(({ input }) => input === IDLE)) {
    throw new Refusal('unqualified', 'Nothing was pressed in the run');
  }
  const won = world.outcome === 'won';
  if (!won && world.tick - (setbacks.at(-1)?.tick ?? -Infinity) > AFTERMATH_TICKS) {
    const kind = world.outcome === 'lost' ? 'died' : 'gave-up';
    setbacks.push({ ...spotOf(game, world), kind, tick: world.tick });
  }
  const inputs = formatInputs(played, game.buttons);
  return { won, inputs, setbacks: setbacks.slice(-MOST_SETBACKS) };
}

/** How far back a rewind goes. */

import type { Game } from '@/lib/engine/game';
import { eachTick, IDLE, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { advance } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';

const REWIND_TICKS = 4 * TICKS_PER_SECOND;
/** A cue this soon before the player's last input is part of the move that is being taken back. */
const SAME_MOVE_TICKS = 20;

/** The number of ticks to keep of a recording. It is played on `start`, the world that it began from. */
export function ticksToKeep(game: Game, start: World, recording: readonly Hold[]): number {
  const total = recording.reduce((sum, { ticks }) => sum + ticks, 0);
  const toCue = game.about.rewind?.toCue;
  if (toCue === undefined) return Math.max(0, total - REWIND_TICKS);

  const last = recording.at(-1);
  const latest = total - (last?.input === IDLE ? last.ticks : 0) - SAME_MOVE_TICKS;
  let kept = 0;
  for (const input of eachTick(recording)) {
    if (start.tick >= latest) break;
    advance(game, start, input);
    // A cue on the first tick is only the player being set down.
    if (start.tick > 1 && start.cues.some(({ type }) => type === toCue)) kept = start.tick;
  }
  return kept;
}

import type { Game } from '@/lib/engine/game';
import { IDLE } from '@/lib/engine/input';
import { setbackIn, spotOf, type Setback, type Spot } from '@/lib/engine/trail';
import type { RunStore } from '@/lib/play/run-store';

const TICKS_A_SPOT = 2;

/** Where one try went. */
export interface Trail {
  readonly spots: (Spot & { readonly tick: number })[];
  readonly setbacks: Setback[];
}

/** Follows a run through its restarts. The function gives the last try in which anything was pressed. */
export function followRun(game: Game, run: RunStore): () => Trail | null {
  let current: Trail = { spots: [], setbacks: [] };
  let last: Trail | null = null;
  run.subscribe(({ world, cues, attempt }, before) => {
    if (attempt !== before.attempt) {
      // A rewind keeps the part of the try that it goes back to, and a restart keeps nothing.
      const isKept = ({ tick }: { tick: number }): boolean => tick <= world.tick;
      current = { spots: current.spots.filter(isKept), setbacks: current.setbacks.filter(isKept) };
    }
    const setback = setbackIn(game, world, cues);
    if (setback) current.setbacks.push(setback);
    if (world.tick >= (current.spots.at(-1)?.tick ?? 0) + TICKS_A_SPOT) {
      current.spots.push({ ...spotOf(game, world), tick: world.tick });
    }
    if (world.held !== IDLE) last = current;
  });
  return () => last;
}

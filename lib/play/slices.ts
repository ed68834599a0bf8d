import type { Game } from '@/lib/engine/game';
import { eachTick, type Hold, type Input } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';

/** How long the page may be kept from answering. */
const SLICE_MS = 25;
const TICKS_A_LOOK = 60;

/** Plays until the inputs or the game end, and lets the page answer now and then. */
export async function playInSlices(
  game: Game,
  world: World,
  holds: readonly Hold[],
  afterTick?: (input: Input) => void,
): Promise<World> {
  let restAt = performance.now() + SLICE_MS;
  for (const input of eachTick(holds)) {
    if (world.outcome !== 'playing') break;
    advance(game, world, input);
    afterTick?.(input);
    if (world.tick % TICKS_A_LOOK !== 0 || performance.now() < restAt) continue;
    await new Promise((resume) => setTimeout(resume));
    restAt = performance.now() + SLICE_MS;
  }
  return world;
}

import { useWorld } from '@/components/stage/run-context';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import type { Raid } from '@/lib/games/invaders/world/raid';

/** Null on the one frame when a campaign has moved on to a stage that is not a raid. */
export function useRaid<Value>(select: (raid: Raid, world: InvadersWorld) => Value): Value | null {
  return useWorld((world: InvadersWorld) => world.raid && select(world.raid, world));
}

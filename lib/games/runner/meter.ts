import { LEVEL_WORTH, type Meter } from '@/lib/engine/meter';
import type { RunnerWorld } from './world';

/** By the gold that is left, so that each coin is a checkpoint. */
export const meterFor = (): Meter<RunnerWorld> => ({
  read: ({ levelIndex, coinsLeft }) => levelIndex * LEVEL_WORTH - coinsLeft,
});

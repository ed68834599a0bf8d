/** How Vault Runner plays. Lengths are in units of the cell below, and speeds are per tick. */

import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { Level } from './format/level';

export const CELL = 360;

/** Five cells a second. */
export const RUNNER_SPEED = 30;
export const FALL_SPEED = 36;
export const HOUSE_SPEEDS = { patroller: 18, wanderer: 18, hunter: 20 } as const;
/** By how many guards there are: two thirds of the runner's speed alone, down to 40% when five. */
export const GUARD_SPEEDS = [20, 18, 16, 14, 12] as const;

/** Two bodies touch when they are nearer than this both ways, which is less than they look. */
export const TOUCH = 200;
/** An enemy keeps this far behind another that is going its way. */
export const FOLLOWING_GAP = 320;
/** In cells, across plus down: how far from the runner an enemy should appear. */
export const SAFE_DISTANCE = 6;

export const HURRY_TICKS = 10 * TICKS_PER_SECOND;
export const GIFT_TICKS = 10 * TICKS_PER_SECOND;
export const GUARD_POINTS = 75;

export function holeTicks({ variant }: Level): number {
  return (variant === 'house' ? 3 : 8) * TICKS_PER_SECOND;
}

export function pointsFor({ variant, number }: Level, what: 'coin' | 'gift' | 'level'): number {
  if (what === 'gift') return 2 * number;
  if (variant === 'classic') return what === 'coin' ? 250 : 1500;
  return (what === 'coin' ? 2 : 50) * number;
}

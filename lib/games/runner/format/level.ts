import type { LevelInfo } from '@/lib/engine/level';
import type { GiftKind } from '@/machines/games/runner/gift';

export type Tile =
  | 'air'
  /** A wall that can be dug. */
  | 'brick'
  | 'solid'
  | 'ladder'
  | 'pole'
  /** Looks like brick and blocks from the side, but is fallen through from above. */
  | 'falseBrick'
  /** Air until the last coin is taken, and then a ladder. */
  | 'hiddenLadder'
  | 'coin'
  | 'gift'
  | 'enemy'
  | 'player';

export const ENEMY_KINDS = ['patroller', 'wanderer', 'hunter'] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

/** Under the classic rules, a level's other guards do not play. */
export const MOST_GUARDS = 5;

/** A level file calls this `rules`. */
export type Variant = 'house' | 'classic';

/** The top row once no gold is left, or the last gold itself. */
export const EXITS = ['top', 'last-gold'] as const;
export type Exit = (typeof EXITS)[number];

export interface Level extends LevelInfo {
  /** A line shown under the grid. It does not affect play. */
  readonly hint: string;
  /**
   * The number that the file gives it, or else its position in the file, from 1. House scoring uses
   * it.
   */
  readonly number: number;
  readonly variant: Variant;
  /** What wins it under the classic rules' version 2. */
  readonly exit: Exit;
  /** Hints to the solver, as `readWaypoints` takes them. They do not affect play. */
  readonly waypoints: string;
  /** Seconds. */
  readonly timeLimit: number | null;
  readonly width: number;
  readonly height: number;
  /** `width` x `height` in reading order, with exactly one `player` and at least one `coin`. */
  readonly tiles: readonly Tile[];
  /** One for each `enemy` and each `gift` tile, in reading order. Null is drawn from the seed. */
  readonly enemies: readonly (EnemyKind | null)[];
  readonly gifts: readonly (GiftKind | null)[];
}

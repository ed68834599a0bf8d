import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { playerChart } from '@/machines/games/windows/player';
import type { windowChart } from '@/machines/games/windows/window';
import type { Layout } from './layout';
import type { Level } from '../format/level';

export type Axis = 'x' | 'y';

/** A direction along an axis. */
export interface Side {
  readonly axis: Axis;
  /** -1 or 1. */
  readonly way: number;
}

/** Its position is in the level's sub-pixels, and its speed is relative to the desk. */
export interface Player extends Entity<NamesOf<typeof playerChart>> {
  /** What a launch gave. Walking adds to it. */
  vx: number;
  vy: number;
  facing: number;
  /** The side on which it last met a box: where it sticks, or where it was struck. */
  contact: Side;
  /** The side of a wall that it leapt from beside, which it does not stick to while it gains height. */
  leaptBeside: number;
}

export type DeskWindow = Entity<NamesOf<typeof windowChart>>;

export interface WindowsWorld extends World {
  readonly course: Course<Level>;
  levelIndex: number;
  layout: Layout;
  player: Player;
  /** Its `x` and `y` are desk pixels from the middle of the desk. */
  window: DeskWindow;
  /** How far the world moved this tick, in the level's sub-pixels. */
  shift: Readonly<Record<Axis, number>>;
  jumps: number;
  /** The count when this level was reached. */
  jumpsBefore: number;
}

export function copyWorld(world: WindowsWorld): WindowsWorld {
  return { ...world, player: { ...world.player }, window: { ...world.window } };
}

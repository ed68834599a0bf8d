import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { crateChart } from '@/machines/games/windows/crate';
import type { gateChart } from '@/machines/games/windows/gate';
import type { popUpChart } from '@/machines/games/windows/pop-up';
import type { switchChart } from '@/machines/games/windows/switch';
import type { playerChart } from '@/machines/games/windows/player';
import type { windowChart } from '@/machines/games/windows/window';
import type { Layout, Solid } from '../format/layout';
import type { Channel, Level } from '../format/level';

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

/** In desk pixels. Its `x` and `y` are from where it starts, in the middle of the desk. */
export interface DeskWindow extends Entity<NamesOf<typeof windowChart>> {
  /** How far it has gone since it last stopped shaking the crates. */
  swing: Readonly<Record<Axis, number>>;
}

export interface Crate extends Entity<NamesOf<typeof crateChart>> {
  readonly id: number;
  /** The way that it slides, or last slid: -1 or 1. */
  way: number;
  vy: number;
}

export interface Switch extends Entity<NamesOf<typeof switchChart>> {
  readonly channel: Channel;
}

export interface Gate extends Entity<NamesOf<typeof gateChart>> {
  readonly channel: Channel;
  /** Whether its switches shut it, instead of opening it. */
  readonly startsOpen: boolean;
}

/** Its place is where it is with the window in the middle of the desk. */
export type PopUp = Entity<NamesOf<typeof popUpChart>>;

export interface WindowsWorld extends World {
  readonly course: Course<Level>;
  levelIndex: number;
  layout: Layout;
  player: Player;
  window: DeskWindow;
  crates: Crate[];
  switches: Switch[];
  gates: Gate[];
  popUps: PopUp[];
  /** What is solid, apart from bodies. It is never changed, only replaced, so copies share it. */
  terrain: readonly Solid[];
  /** How far the world moved this tick, in the level's sub-pixels. */
  shift: Readonly<Record<Axis, number>>;
  /** How far pinned things took the player this tick. */
  pushed: Readonly<Record<Axis, number>>;
  jumps: number;
  /** The count when this level was reached. */
  jumpsBefore: number;
}

export function copyWorld(world: WindowsWorld): WindowsWorld {
  const copy = <Body>(body: Body): Body => ({ ...body });
  return {
    ...world,
    player: copy(world.player),
    window: copy(world.window),
    crates: world.crates.map(copy),
    switches: world.switches.map(copy),
    gates: world.gates.map(copy),
    popUps: world.popUps.map(copy),
  };
}

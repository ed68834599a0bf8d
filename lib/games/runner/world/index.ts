import type { Entity } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { Board, Cell, Way } from './grid';
import type { EnemyKind, Level } from '../format/level';

/** One cell in size, and always in line with a row or a column of the board. */
export interface Walker extends Entity {
  /** -1 or 1. */
  facing: number;
  /** How far it has gone, which is what moves its legs. */
  travelled: number;
}

export interface Enemy extends Walker {
  readonly id: number;
  readonly kind: EnemyKind | 'guard';
  /** The way that it chose at the last cell's centre. */
  way: Way | null;
  /** Where it took the gold that it carries. */
  goldFrom: Cell | null;
}

/** A hole or a gift. */
export interface Fixture extends Entity, Cell {}

export interface Clock extends Entity {
  ticksLeft: number;
}

/** What is laid out afresh for each attempt at a level. */
export interface Attempt {
  board: Board;
  enemies: Enemy[];
  holes: Fixture[];
  gifts: Fixture[];
  /** How many coins lie in each cell, in reading order. */
  coins: Uint8Array;
  /** Those that guards carry too. */
  coinsLeft: number;
  clock: Clock | null;
}

export interface RunnerWorld extends World, Attempt {
  readonly course: Course<Level>;
  stage: number;
  /** The score that a failed attempt goes back to. */
  scoreBefore: number;
  player: Walker;
  /** Set when the player's chart asks for another attempt or level, which begins after the tick. */
  coming: 'retry' | 'onward' | null;
}

export function copyWorld(world: RunnerWorld): RunnerWorld {
  return {
    ...world,
    player: { ...world.player },
    clock: world.clock && { ...world.clock },
    enemies: world.enemies.map((each) => ({ ...each })),
    holes: world.holes.map((each) => ({ ...each })),
    gifts: world.gifts.map((each) => ({ ...each })),
    coins: world.coins.slice(),
  };
}

import type { Entity } from '@/lib/engine/behaviour';
import type { Names, NamesOf } from '@/lib/engine/chart-names';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { clockChart } from '@/machines/games/runner/clock';
import type { hunterChart, patrollerChart, wandererChart } from '@/machines/games/runner/enemies';
import type { giftChart } from '@/machines/games/runner/gift';
import type { guardChart } from '@/machines/games/runner/guard';
import type { holeChart } from '@/machines/games/runner/hole';
import type { playerChart } from '@/machines/games/runner/player';
import { copyClassic, type Classic } from './classic';
import type { EnemyKind, Level } from '../format/level';
import type { Cell, LevelGrid, Way } from './grid';

/** The chart of each kind of enemy. */
export interface EnemyCharts {
  patroller: typeof patrollerChart;
  wanderer: typeof wandererChart;
  hunter: typeof hunterChart;
  guard: typeof guardChart;
}

export type EnemyNames = NamesOf<EnemyCharts[keyof EnemyCharts]>;
type PlayerNames = NamesOf<typeof playerChart>;

/** One cell in size, and always in line with a row or a column of the grid. */
export interface Walker<N extends Names = PlayerNames | EnemyNames> extends Entity<N> {
  /** -1 or 1. */
  facing: number;
  /** How far it has gone, which is what moves its legs. */
  travelled: number;
}

export type Player = Walker<PlayerNames>;

export interface Enemy extends Walker<EnemyNames> {
  readonly id: number;
  readonly kind: EnemyKind | 'guard';
  /** The way that it chose at the last cell's centre. */
  way: Way | null;
  /** Where it took the gold that it carries. */
  goldFrom: Cell | null;
}

export interface Hole extends Entity<NamesOf<typeof holeChart>>, Cell {}

export interface Gift extends Entity<NamesOf<typeof giftChart>>, Cell {}

export interface Clock extends Entity<NamesOf<typeof clockChart>> {
  ticksLeft: number;
}

/** The parts of the world that are reset for each attempt at a level. */
export interface Attempt {
  grid: LevelGrid;
  enemies: Enemy[];
  holes: Hole[];
  gifts: Gift[];
  /** How many coins lie in each cell, in reading order. */
  coins: Uint8Array;
  /** Those that guards carry too. */
  coinsLeft: number;
  clock: Clock | null;
  /** Set where a level plays by steps, and then `enemies`, `holes` and `gifts` are empty. */
  classic: Classic | null;
}

/** All that the classic rules leave to chance. A test supplies the draws of a recorded game. */
export interface Draws {
  /** For how many cells a guard keeps the gold that he has just taken. */
  carryCells(world: ClassicWorld): number;
  /** Where a buried guard comes back. Undefined if no cell is free. */
  rebirthCell(world: ClassicWorld): Cell | undefined;
}

export interface RunnerWorld extends World, Attempt {
  readonly course: Course<Level>;
  draws: Draws;
  levelIndex: number;
  /** The score that a failed attempt goes back to. */
  scoreBefore: number;
  player: Player;
  /** Set when the player's chart asks for another attempt or level, which begins after the tick. */
  pending: 'retry' | 'onward' | null;
}

export interface ClassicWorld extends RunnerWorld {
  classic: Classic;
}

export const isClassic = (world: RunnerWorld): world is ClassicWorld => world.classic !== null;

export function copyWorld(world: RunnerWorld): RunnerWorld {
  return {
    ...world,
    player: { ...world.player },
    clock: world.clock && { ...world.clock },
    enemies: world.enemies.map((each) => ({ ...each })),
    holes: world.holes.map((each) => ({ ...each })),
    gifts: world.gifts.map((each) => ({ ...each })),
    coins: world.coins.slice(),
    classic: world.classic && copyClassic(world.classic),
  };
}

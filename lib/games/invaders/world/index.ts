import type { Entity } from '@/lib/engine/behaviour';
import type { NamesOf } from '@/lib/engine/chart-names';
import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { World } from '@/lib/engine/world';
import type { cannonChart } from '@/machines/games/invaders/cannon';
import type { explosionChart } from '@/machines/games/invaders/explosion';
import type { hordeChart } from '@/machines/games/invaders/horde';
import type {
  armouredChart,
  diverChart,
  invaderChart,
  phantomChart,
} from '@/machines/games/invaders/invader';
import type { mothershipChart } from '@/machines/games/invaders/mothership';
import type { saucerChart } from '@/machines/games/invaders/saucer';
import type { shotChart } from '@/machines/games/invaders/shot';
import type { tallyChart } from '@/machines/games/invaders/tally';
import type { Breed, Level } from '../format/level';
import { copyRaid, type Raid } from './raid';

/** The chart of each breed of invader. */
export interface InvaderCharts {
  grunt: typeof invaderChart;
  soldier: typeof invaderChart;
  scout: typeof invaderChart;
  armoured: typeof armouredChart;
  phantom: typeof phantomChart;
  diver: typeof diverChart;
}

export type Cannon = Entity<NamesOf<typeof cannonChart>>;

export interface Invader extends Entity<NamesOf<InvaderCharts[Breed['name']]>> {
  readonly id: number;
  readonly breed: Breed;
  readonly column: number;
  /** Its place in the formation, which marches on while a diver is away from it. */
  slotX: number;
  slotY: number;
  /** Steps taken. Its legs move with each. */
  steps: number;
}

export interface Horde extends Entity<NamesOf<typeof hordeChart>> {
  /** The id from which to look for the next invader to appear or step. */
  turn: number;
  /** Notes of the march so far, and the tick of the last. */
  beats: number;
  beatAt: number;
  /** Ticks of marching since the last bomb, and since the last dive. */
  sinceBomb: number;
  sinceDive: number;
  bombsDropped: number;
}

/** The three kinds of bomb. One of each may be in the air. */
export const BOMB_KINDS = ['aimed', 'plunger', 'zigzag'] as const;

export interface Shot extends Entity<NamesOf<typeof shotChart>> {
  readonly id: number;
  /** A raid has the cannon's `bolt`, `fan` and `shell`, and one kind of bomb, the `spark`. */
  readonly kind: 'shot' | (typeof BOMB_KINDS)[number] | 'bolt' | 'fan' | 'shell' | 'spark';
  /** How far a spark goes sideways in three ticks, in eighths of a pixel. */
  readonly drift: number;
}

export interface Explosion extends Entity<NamesOf<typeof explosionChart>> {
  readonly id: number;
  /** An invader's, the splash of a shot or a bomb, or the blast of a shell. */
  readonly kind: 'invader' | 'shot' | 'bomb' | 'blast';
}

export interface Mothership extends Entity<NamesOf<typeof mothershipChart>> {
  /** -1 or 1. */
  heading: number;
}

export interface Saucer extends Entity<NamesOf<typeof saucerChart>> {
  /** -1 or 1. */
  heading: number;
  /** What it scored, once it has been hit. */
  points: number;
}

/** What a cleared level has been paid for so far. */
export interface Tally extends Entity<NamesOf<typeof tallyChart>> {
  cannons: number | null;
  /** In percent. */
  aim: number | null;
}

/** A bunker is replaced when it is damaged, so copies of a world share the whole ones. */
export interface Bunker extends Readonly<Box> {
  /** One bit mask for each row of pixels, from the top. Bit 0 is the leftmost. */
  readonly rows: readonly number[];
}

/** The parts of the world that are reset for each wave. */
export interface Wave {
  horde: Horde;
  /** In marching order: the bottom row first, from left to right. */
  invaders: Invader[];
  bunkers: readonly Bunker[];
  saucer: Saucer | null;
  mothership: Mothership | null;
  /** The cannon's shot, and the invaders' bombs. */
  shots: Shot[];
  explosions: Explosion[];
  tally: Tally | null;
  shotsFired: number;
  /** The shots that struck an enemy or a bomb, and how many had been fired by the last of them. */
  hits: number;
  shotsToLastHit: number;
  /** Null in a stage that plays by the arcade's rules. */
  raid: Raid | null;
}

export interface InvadersWorld extends World, Wave {
  readonly course: Course<Level>;
  /** The level being played, and its place in the course. */
  level: Level;
  levelIndex: number;
  /** From 1. */
  wave: number;
  cannon: Cannon;
  /** For shots and explosions. */
  nextId: number;
}

export type RaidWorld = InvadersWorld & { raid: Raid };

export const isRaid = (world: InvadersWorld): world is RaidWorld => world.raid !== null;

const copy = <T>(value: T): T => value && { ...value };

export function copyWorld(world: InvadersWorld): InvadersWorld {
  return {
    ...world,
    cannon: copy(world.cannon),
    horde: copy(world.horde),
    saucer: copy(world.saucer),
    mothership: copy(world.mothership),
    tally: copy(world.tally),
    raid: world.raid && copyRaid(world.raid),
    invaders: world.invaders.map((each) => ({ ...each })),
    shots: world.shots.map((each) => ({ ...each })),
    explosions: world.explosions.map((each) => ({ ...each })),
  };
}

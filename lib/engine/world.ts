import type { Transition } from './behaviour';
import { centreX, centreY, type Box } from './collision';
import { IDLE, type Input } from './input';
import type { RandomState } from './random';

export type Outcome = 'playing' | 'won' | 'lost';

/** Something that happened in a tick, for sound and particles. It never feeds back into the rules. */
export interface Cue {
  readonly type: string;
  /** In the world's own units. */
  readonly x: number;
  readonly y: number;
  readonly value?: number;
}

/** A game emits this cue when a new level or wave begins. Play then pauses briefly. */
export const NEW_LEVEL_CUE = 'newLevel';

/** A game emits this cue at a good moment to save a long run, such as on entering an area. */
export const SAVE_CUE = 'savePoint';

/** What a run is played with, besides its level and inputs. */
export interface Setup {
  readonly seed: number;
  readonly invincible?: boolean;
}

/** The part of a world that every game has. */
export interface World extends RandomState {
  readonly setup: Setup;
  /** Ticks played, counting the one under way. */
  tick: number;
  outcome: Outcome;
  score: number;
  held: Input;
  /** The buttons that went down this tick. */
  pressed: Input;
  /** This tick's cues. */
  cues: Cue[];
  /** While the X-ray is open, each chart transition is added here. */
  journal?: Transition[];
}

/**
 * A world before its first tick, with a game's own `parts`. Use it as it is: V8 gives each object
 * that is made as `{ ...world, more }` a shape of its own, which slows every read of every world.
 */
export function newWorld<Parts extends object>(setup: Setup, parts: Parts): World & Parts {
  return {
    setup,
    random: setup.seed,
    tick: 0,
    outcome: 'playing',
    score: 0,
    held: IDLE,
    pressed: IDLE,
    cues: [],
    journal: undefined,
    ...parts,
  };
}

export function cue(world: World, type: string, at: Box, value?: number): void {
  world.cues.push({ type, x: centreX(at), y: centreY(at), value });
}

/** Adds to the score, with a `scored` cue for the pop-up. */
export function award(world: World, points: number, at: Box): void {
  world.score += points;
  cue(world, 'scored', at, points);
}

import { createStore, type StoreApi } from 'zustand/vanilla';
import { readCheckpoint } from '@/lib/engine/checkpoint';
import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { eachTick, IDLE, record, type Hold, type Input } from '@/lib/engine/input';
import { advance, play } from '@/lib/engine/run';
import type { Cue, World } from '@/lib/engine/world';
import { FrameClock } from './frame-clock';

export interface Motion<W extends World = World> {
  /** The rules change this in place, so select values from it, never the world itself. */
  readonly world: W;
  /** The world a tick ago. Drawing goes `fraction` of the way from it to `world`. */
  readonly previous: W;
}

export interface GhostMotion<W extends World = World> extends Motion<W> {
  /** The same from tick to tick. */
  readonly index: number;
  /** What is written over it. */
  readonly label: string;
}

/** Gives the ghosts to draw beside a world, at a time. */
export type Ghosts = (world: World, clock: number) => readonly GhostMotion[];

const NO_GHOSTS: Ghosts = () => [];

/** Gives the input of the next tick. It is called once a tick. */
export type InputSource = () => Input;

export interface RunStart {
  /** The default is the course that the store was made with. */
  readonly course?: Course;
  /** Played at once, to pick a run up where it was left. */
  readonly saved?: readonly Hold[];
  /** The world that `saved` leads to, as text. If it can be read, they need not be played. */
  readonly checkpoint?: string;
  /** That world itself, if it is at hand. It is copied. */
  readonly reached?: World;
  /** The default is the course's ranked seed. */
  readonly seed?: number;
  readonly invincible?: boolean;
  readonly ghosts?: Ghosts;
}

export interface RunState<W extends World = World> extends Motion<W> {
  readonly fraction: number;
  /** Ticks for animations, which go on for a moment after the world has ended. */
  readonly clock: number;
  /** What happened during this frame. */
  readonly cues: readonly Cue[];
  /** The inputs played so far. */
  readonly recording: readonly Hold[];
  readonly ghosts: readonly GhostMotion<W>[];
  /** Counts restarts and seeks. */
  readonly attempt: number;
  /** Runs the ticks that a frame is due, at `speed` times the usual rate, and publishes once. */
  frame(elapsedMs: number, source: InputSource, speed?: number): void;
  /** Runs some ticks, for an owner that keeps time itself, and publishes once. */
  run(ticks: number, source: InputSource, fraction: number): void;
  /** Runs one tick, whatever the time. */
  step(source: InputSource): void;
  restart(start?: RunStart): void;
  /** Goes on from another moment of a replay. */
  seekTo(world: W): void;
}

export type RunStore<W extends World = World> = StoreApi<RunState<W>>;

/** Plays stored inputs, and then nothing. */
export function scriptedInput(holds: readonly Hold[]): InputSource {
  const ticks = eachTick(holds);
  return () => ticks.next().value ?? IDLE;
}

/** A checkpoint is only a shortcut, so one that is damaged or of another moment is passed over. */
function worldAfter(game: Game, first: World, saved: readonly Hold[], checkpoint?: string): World {
  try {
    const world =
      game.checkpoints && checkpoint && readCheckpoint(game.checkpoints, first, checkpoint);
    if (world && world.tick === saved.reduce((sum, { ticks }) => sum + ticks, 0)) return world;
  } catch {
    // The inputs give the same world.
  }
  return play(game, first, saved, Infinity);
}

/** The physics store of one course. */
export function createRunStore(game: Game, firstCourse: Course): RunStore {
  let frames = new FrameClock();
  let recording: Hold[] = [];
  let ghostsAt = NO_GHOSTS;

  function stateAt(
    world: World,
  ): Omit<RunState, 'attempt' | 'frame' | 'run' | 'step' | 'restart' | 'seekTo'> {
    frames = new FrameClock();
    const { fraction } = frames;
    const clock = world.tick;
    const ghosts = ghostsAt(world, clock);
    return { world, previous: game.copy(world), fraction, clock, cues: [], recording, ghosts };
  }

  const start = (course: Course, seed = rankedSeed(course), invincible?: boolean): World =>
    game.start(course, { seed, invincible });

  return createStore<RunState>((set, get) => {
    function run(ticks: number, source: InputSource, fraction: number): void {
      const { world } = get();
      let { previous } = get();
      const cues: Cue[] = [];
      for (let tick = 0; tick < ticks; tick++) {
        if (tick === ticks - 1) previous = game.copy(world);
        if (world.outcome !== 'playing') continue;
        advance(game, world, source());
        record(recording, world.held);
        cues.push(...world.cues);
      }
      const clock = get().clock + ticks;
      set({ previous, cues, fraction, clock, ghosts: ghostsAt(world, clock) });
    }

    return {
      ...stateAt(start(firstCourse)),
      attempt: 0,
      frame(elapsedMs, source, speed = 1) {
        const ticks = frames.ticksFor(elapsedMs, speed);
        run(ticks, source, frames.fraction);
      },
      run,
      step: (source) => run(1, source, 1),
      restart({
        course = firstCourse,
        saved = [],
        checkpoint,
        reached,
        seed,
        invincible,
        ghosts,
      } = {}) {
        recording = [...saved];
        ghostsAt = ghosts ?? NO_GHOSTS;
        const world = reached
          ? game.copy(reached)
          : worldAfter(game, start(course, seed, invincible), saved, checkpoint);
        set({ ...stateAt(world), attempt: get().attempt + 1 });
      },
      seekTo(world) {
        recording = [];
        set({ ...stateAt(world), attempt: get().attempt + 1 });
      },
    };
  });
}

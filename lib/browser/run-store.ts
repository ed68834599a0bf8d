import { createStore, type StoreApi } from 'zustand/vanilla';
import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { eachTick, IDLE, record, type Hold, type Input } from '@/lib/engine/input';
import { advance, play } from '@/lib/engine/run';
import type { Cue, World } from '@/lib/engine/world';
import { FrameClock } from './frame-clock';

/** Gives the input of the next tick. It is called once a tick. */
export type InputSource = () => Input;

export interface RunState<W extends World = World> {
  /** The rules change this in place, so select values from it, never the world itself. */
  readonly world: W;
  /** The world a tick ago. Drawing goes `fraction` of the way from it to `world`. */
  readonly previous: W;
  readonly fraction: number;
  /** Ticks for animations, which go on for a moment after the world has ended. */
  readonly clock: number;
  /** What happened during this frame. */
  readonly cues: readonly Cue[];
  /** The inputs played so far. */
  readonly recording: readonly Hold[];
  /** Counts restarts. */
  readonly attempt: number;
  /** Runs the ticks that a frame is due, and publishes once. */
  frame(elapsedMs: number, source: InputSource): void;
  /** Starts again, and plays `saved` at once to pick a run up where it was left. */
  restart(saved?: readonly Hold[]): void;
}

export type RunStore<W extends World = World> = StoreApi<RunState<W>>;

/** The physics store of one course, played on its ranked seed. */
export function createRunStore(game: Game, course: Course): RunStore {
  let frames = new FrameClock();
  let recording: Hold[] = [];

  function begin(saved: readonly Hold[]): Omit<RunState, 'attempt' | 'frame' | 'restart'> {
    frames = new FrameClock();
    recording = [...saved];
    const world = play(game, game.start(course, { seed: rankedSeed(course) }), saved, Infinity);
    const { fraction } = frames;
    return { world, previous: game.copy(world), fraction, clock: world.tick, cues: [], recording };
  }

  return createStore<RunState>((set, get) => ({
    ...begin([]),
    attempt: 0,

    frame(elapsedMs, source) {
      const { world, clock } = get();
      const ticks = frames.ticksFor(elapsedMs);
      const cues: Cue[] = [];
      let { previous } = get();
      for (let tick = 0; tick < ticks; tick++) {
        if (tick === ticks - 1) previous = game.copy(world);
        if (world.outcome !== 'playing') continue;
        const input = source();
        record(recording, input);
        advance(game, world, input);
        cues.push(...world.cues);
      }
      set({ previous, cues, fraction: frames.fraction, clock: clock + ticks });
    },

    restart: (saved = []) => set({ ...begin(saved), attempt: get().attempt + 1 }),
  }));
}

/** Plays stored inputs, and then nothing. */
export function scriptedInput(holds: readonly Hold[]): InputSource {
  const ticks = eachTick(holds);
  return () => ticks.next().value ?? IDLE;
}

import { createStore, type StoreApi } from 'zustand/vanilla';
import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { eachTick, IDLE, record, type Hold, type Input } from '@/lib/engine/input';
import { advance, play } from '@/lib/engine/run';
import type { Cue, World } from '@/lib/engine/world';
import { FrameClock } from './frame-clock';

/** Gives the input of the next tick. It is called once a tick. */
export type InputSource = () => Input;

export interface Ghost {
  readonly holds: readonly Hold[];
  readonly invincible?: boolean;
}

export interface Motion<W extends World = World> {
  /** The rules change this in place, so select values from it, never the world itself. */
  readonly world: W;
  /** The world a tick ago. Drawing goes `fraction` of the way from it to `world`. */
  readonly previous: W;
}

export interface RunState<W extends World = World> extends Motion<W> {
  readonly fraction: number;
  /** Ticks for animations, which go on for a moment after the world has ended. */
  readonly clock: number;
  /** What happened during this frame. */
  readonly cues: readonly Cue[];
  /** The inputs played so far. */
  readonly recording: readonly Hold[];
  /** The run that is being raced, in a world of its own, while it is on the same stage. */
  readonly ghost: Motion<W> | null;
  /** Counts restarts and leaps. */
  readonly attempt: number;
  /** Runs the ticks that a frame is due, at `speed` times the usual rate, and publishes once. */
  frame(elapsedMs: number, source: InputSource, speed?: number): void;
  /** Runs one tick, whatever the time. */
  step(source: InputSource): void;
  /** Starts again, and plays `saved` at once to pick a run up where it was left. */
  restart(saved?: readonly Hold[], options?: { invincible?: boolean; ghost?: Ghost }): void;
  /** Goes on from another moment of a replay. */
  leapTo(world: W): void;
}

export type RunStore<W extends World = World> = StoreApi<RunState<W>>;

/** Plays stored inputs, and then nothing. */
export function scriptedInput(holds: readonly Hold[]): InputSource {
  const ticks = eachTick(holds);
  return () => ticks.next().value ?? IDLE;
}

/** Runs ticks in place. `onTick` hears of each that is played, which none is after the end. */
function runTicks(
  game: Game,
  { world, previous }: Motion,
  { ticks, source }: { ticks: number; source: InputSource },
  onTick?: () => void,
): Motion {
  let before = previous;
  for (let tick = 0; tick < ticks; tick++) {
    if (tick === ticks - 1) before = game.copy(world);
    if (world.outcome !== 'playing') continue;
    advance(game, world, source());
    onTick?.();
  }
  return { world, previous: before };
}

/** The physics store of one course. */
export function createRunStore(game: Game, course: Course): RunStore {
  const start = (invincible?: boolean): World =>
    game.start(course, { seed: rankedSeed(course), invincible });
  let frames = new FrameClock();
  let recording: Hold[] = [];
  let rival: { motion: Motion; source: InputSource } | null = null;

  const atRest = (world: World): Motion => ({ world, previous: game.copy(world) });
  const ghostBeside = (world: World): Motion | null =>
    rival && game.status(rival.motion.world).stage === game.status(world).stage
      ? rival.motion
      : null;

  function from(world: World): Omit<RunState, 'attempt' | 'frame' | 'step' | 'restart' | 'leapTo'> {
    frames = new FrameClock();
    if (rival) rival.motion = runTicks(game, rival.motion, { ...rival, ticks: world.tick });
    const ghost = ghostBeside(world);
    const { fraction } = frames;
    return { ...atRest(world), fraction, clock: world.tick, cues: [], recording, ghost };
  }

  return createStore<RunState>((set, get) => {
    function run(ticks: number, source: InputSource, fraction: number): void {
      const { world, clock } = get();
      const cues: Cue[] = [];
      const motion = runTicks(game, get(), { ticks, source }, () => {
        record(recording, world.held);
        cues.push(...world.cues);
      });
      if (rival) rival.motion = runTicks(game, rival.motion, { ...rival, ticks });
      set({ ...motion, cues, fraction, clock: clock + ticks, ghost: ghostBeside(world) });
    }

    return {
      ...from(start()),
      attempt: 0,
      frame(elapsedMs, source, speed = 1) {
        const ticks = frames.ticksFor(elapsedMs, speed);
        run(ticks, source, frames.fraction);
      },
      step: (source) => run(1, source, 1),
      restart(saved = [], { invincible, ghost } = {}) {
        recording = [...saved];
        rival = ghost
          ? { motion: atRest(start(ghost.invincible)), source: scriptedInput(ghost.holds) }
          : null;
        const world = play(game, start(invincible), saved, Infinity);
        set({ ...from(world), attempt: get().attempt + 1 });
      },
      leapTo(world) {
        recording = [];
        rival = null;
        set({ ...from(world), attempt: get().attempt + 1 });
      },
    };
  });
}

import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { IDLE, record, type Hold, type Input } from '@/lib/engine/input';
import { LIMITS } from '@/lib/engine/limits';
import { clamp } from '@/lib/engine/numbers';
import { openReplay, type Replay } from '@/lib/engine/replay';
import { advance, checkWork, resultOf, type Result } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import { createRunStore, type RunStore } from './run-store';
import { playInSlices } from './slices';

/** A seek plays at most this many ticks, from the last world that was kept before it. */
const TICKS_A_KEYFRAME = 600;

/** A replay that can be played at any speed, and from any tick. */
export class Playback {
  readonly store: RunStore;

  private constructor(
    readonly game: Game,
    course: Course,
    /** The input of each tick. */
    private readonly tape: readonly Input[],
    private readonly keyframes: readonly [World, ...World[]],
    readonly result: Result,
  ) {
    this.store = createRunStore(game, course);
    this.seek(0);
  }

  /** Plays the whole run once, for its result and its keyframes. A bad replay is refused. */
  static async load(game: Game, course: Course, replay: Replay): Promise<Playback> {
    const { world, holds } = openReplay(game, course, replay);
    const tape: Input[] = [];
    const keyframes: [World, ...World[]] = [game.copy(world)];
    let work = 0;
    await playInSlices(game, world, holds, (input) => {
      tape.push(input);
      checkWork((work += game.population(world)), LIMITS.entityTicks);
      if (world.tick % TICKS_A_KEYFRAME === 0) keyframes.push(game.copy(world));
    });
    return new Playback(game, course, tape, keyframes, resultOf(game, world));
  }

  get tick(): number {
    return this.store.getState().world.tick;
  }

  get isAtEnd(): boolean {
    return this.tick >= this.tape.length;
  }

  /** The inputs that led to the moment that is shown. */
  get played(): Hold[] {
    const holds: Hold[] = [];
    for (const input of this.tape.slice(0, this.tick)) record(holds, input);
    return holds;
  }

  frame(elapsedMs: number, speed: number): void {
    this.store.getState().frame(elapsedMs, this.nextInput, speed);
    // The rules would play on after the last input of a run that was left unfinished.
    if (this.tick > this.tape.length) this.seek(this.tape.length);
  }

  /** Moves by some ticks. One forward is played, so that its cues are seen and heard. */
  move(ticks: number): void {
    if (ticks === 1 && !this.isAtEnd) this.store.getState().step(this.nextInput);
    else this.seek(this.tick + ticks);
  }

  seek(tick: number): void {
    const target = clamp(tick, 0, this.tape.length);
    const kept = this.keyframes[Math.floor(target / TICKS_A_KEYFRAME)] ?? this.keyframes[0];
    const world = this.game.copy(kept);
    while (world.tick < target) advance(this.game, world, this.tape[world.tick] ?? IDLE);
    this.store.getState().seekTo(world);
  }

  private readonly nextInput = (): Input => this.tape[this.tick] ?? IDLE;
}

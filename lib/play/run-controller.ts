import { writeCheckpoint } from '@/lib/engine/checkpoint';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { firstTicks, formatInputs, IDLE, parseInputs, record, type Hold } from '@/lib/engine/input';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { isAssisted } from '@/lib/engine/replay';
import { isDecided, play, resultOf, type Result } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import { ticksToKeep } from './rewind';
import { createRunStore, scriptedInput } from './run-store';
import type { Ghosts, InputSource, RunStore } from './run-store';

export interface Assist {
  /** A share of full speed. It is 0 for a run that was played a tick at a time. */
  readonly speed: number;
  readonly invincible: boolean;
  readonly rewound?: boolean;
}

export const NO_ASSIST: Assist = { speed: 1, invincible: false };

/** A run so far. Playing its inputs again gives the same world. */
export interface Progress {
  readonly inputs: string;
  readonly ticks: number;
  /** The most help that the run has had, if it has had any. */
  readonly assist?: Assist;
}

/** Longer than any game takes from deciding a run to ending it. */
const LONGEST_ENDING_TICKS = 10 * TICKS_PER_SECOND;

/** For this long after a lost run begins again, a rewind goes back into the run that was lost. */
const REGRET_TICKS = 2 * TICKS_PER_SECOND;

export interface RunPlan {
  readonly course: Course;
  /** The help that the player wants from now on. */
  readonly assist?: Assist;
  /** A run to continue. */
  readonly progress?: Progress | null;
  /** The world that `progress` leads to, if it is known. */
  readonly checkpoint?: string;
  /** That world itself, if it is at hand. */
  readonly reached?: World;
  /** The default is the course's ranked seed. */
  readonly seed?: number;
  readonly ghosts?: Ghosts;
  /** Inputs that play instead of the player's. */
  readonly script?: readonly Hold[];
}

/** Plays one run at a time. Its owner gives it time and input, and decides what becomes of the run. */
export class RunController {
  readonly store: RunStore;
  /** The most help that the run has had, if it has had any. */
  assist: Assist | undefined;
  private speed = 1;
  private ghosts: Ghosts | undefined;
  private script: InputSource | undefined;
  /** The inputs of the run before this one, if it was lost and play went straight on. */
  private lost: readonly Hold[] | undefined;

  constructor(
    readonly game: Game,
    private course: Course,
  ) {
    this.store = createRunStore(game, course);
  }

  get result(): Result {
    return resultOf(this.game, this.store.getState().world);
  }

  get progress(): Progress {
    const { world, recording } = this.store.getState();
    const inputs = formatInputs(recording, this.game.buttons);
    return { inputs, ticks: world.tick, assist: this.assist };
  }

  /** The world as text, if the game can write one. */
  get checkpoint(): string | undefined {
    const { checkpoints } = this.game;
    return checkpoints && writeCheckpoint(checkpoints, this.store.getState().world);
  }

  start(plan: RunPlan): void {
    const {
      course,
      assist = NO_ASSIST,
      progress,
      checkpoint,
      reached,
      seed,
      ghosts,
      script,
    } = plan;
    // A saved run's inputs hold only under the invincibility that they were played with.
    const invincible = progress ? Boolean(progress.assist?.invincible) : assist.invincible;
    const speed = Math.min(assist.speed, progress?.assist?.speed ?? 1);
    const most = { ...progress?.assist, invincible, speed };
    this.assist = isAssisted({ assist: most }) ? most : undefined;
    const { world, recording } = this.store.getState();
    const isRetry = course === this.course && world.outcome === 'lost';
    this.lost = isRetry && this.game.terms(course).restartsAtOnce ? [...recording] : undefined;
    this.course = course;
    this.ghosts = ghosts;
    this.speed = assist.speed;
    this.script = script && scriptedInput(script);
    const saved = parseInputs(progress?.inputs ?? '', this.game.buttons, Infinity);
    this.store.getState().restart({ course, saved, checkpoint, reached, seed, invincible, ghosts });
  }

  /** Plays the ticks that are due after some time. */
  frame(elapsedMs: number, player: InputSource): void {
    this.store.getState().frame(elapsedMs, this.script ?? player, this.speed);
  }

  /** Plays one tick, whatever the time. */
  step(player: InputSource): void {
    this.store.getState().step(this.script ?? player);
  }

  /** Plays a decided run to its end at once, and says whether it did. Any other run is left alone. */
  playOutEnding(): boolean {
    const { world, recording } = this.store.getState();
    if (!isDecided(this.game, world)) return false;
    const ending = play(this.game, this.game.copy(world), [
      { input: IDLE, ticks: LONGEST_ENDING_TICKS },
    ]);
    if (ending.outcome === 'playing') return false;
    const saved = [...recording];
    record(saved, IDLE, ending.tick - world.tick);
    this.store.getState().restart({ course: this.course, saved, reached: ending });
    return true;
  }

  /** Takes back the last of the play. The run becomes an assisted one, unless none of it is left. */
  rewind(): void {
    const { world, recording, restart } = this.store.getState();
    if (this.script) return;
    const played = (world.tick < REGRET_TICKS && this.lost) || recording;
    const kept = ticksToKeep(this.game, this.game.start(this.course, world.setup), played);
    const saved = firstTicks(played, kept);
    this.lost = undefined;
    const rewound = saved.some(({ input }) => input !== IDLE);
    const help = { ...NO_ASSIST, ...this.assist, rewound };
    this.assist = isAssisted({ assist: help }) ? help : undefined;
    restart({ course: this.course, saved, ...world.setup, ghosts: this.ghosts });
  }

  /** Stopping the clock is help, so the run becomes an assisted one. */
  markStepped(): void {
    if (!this.script) this.assist = { invincible: false, ...this.assist, speed: 0 };
  }
}

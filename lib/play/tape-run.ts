/** Racers' runs, each played from its tape in a world of its own. */

import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { IDLE, type Input } from '@/lib/engine/input';
import type { Meter } from '@/lib/engine/meter';
import { play } from '@/lib/engine/run';
import type { World } from '@/lib/engine/world';
import { createRunStore, type Ghosts, type InputSource, type RunStore } from './run-store';
import { Trace } from './running-order';
import { RESTART, type Tape } from './tape';

/** What a round is played on. */
export interface Track {
  readonly game: Game;
  readonly course: Course;
  readonly meter: Meter;
}

/** How long a lost try plays out before the level begins again. */
const RESPAWN_TICKS = 45;

export class TapeRun {
  readonly store: RunStore;
  readonly trace: Trace;
  /** How much of the tape has been played. */
  played = 0;

  constructor(
    protected readonly track: Track,
    readonly tape: Tape,
    private readonly ghosts: Ghosts,
  ) {
    this.store = createRunStore(track.game, track.course);
    this.trace = new Trace(track.meter);
    this.restart();
  }

  get world(): World {
    return this.store.getState().world;
  }

  /** Whether the last try is one that ends the racer's round. */
  get isFinished(): boolean {
    const { game, course } = this.track;
    const { outcome } = this.world;
    return outcome === 'won' || (outcome === 'lost' && !game.terms(course).mustWin);
  }

  /** Goes to a tick at once, with no sounds or sparks on the way. */
  skipTo(tick: number): void {
    const from = this.beginTry(tick);
    const holds = this.tape.holds(from, tick);
    this.store.getState().seekTo(play(this.track.game, this.world, holds, Infinity));
    this.arrive(tick);
  }

  protected playTo(tick: number, fraction: number): void {
    let next = this.beginTry(tick);
    this.store.getState().run(tick - next, () => this.tape.at(next++), fraction);
    this.arrive(tick);
  }

  protected arrive(tick: number): void {
    this.played = tick;
    this.trace.note(tick, this.world);
  }

  protected restart(): void {
    this.store.getState().restart({ ghosts: this.ghosts });
  }

  /** Begins again if the tape does so before a tick, and gives the tick to play on from. */
  private beginTry(tick: number): number {
    const start = this.tape.tryStart(tick, this.played);
    if (start > this.played) this.restart();
    return start;
  }
}

/** Inputs arrive in bursts, so a rival is played this far behind the latest, within these bounds. */
const LAG_TICKS = { least: 9, hurried: 18, most: 120 };

export class RivalRun extends TapeRun {
  /** How many ticks it must skip to be live. */
  get backlog(): number {
    const waiting = this.tape.length - this.played;
    return waiting > LAG_TICKS.most ? waiting - LAG_TICKS.least : 0;
  }

  /** Plays about as many ticks as have passed. It waits for late inputs, and then hurries. */
  advance(ticks: number, fraction: number): void {
    const waiting = this.tape.length - this.played;
    if (waiting === 0) {
      // The end of a run goes on being animated.
      if (this.world.outcome !== 'playing') this.store.getState().run(ticks, () => IDLE, fraction);
      return;
    }
    const due = ticks + (ticks > 0 && waiting > LAG_TICKS.hurried ? 1 : 0);
    this.playTo(this.played + Math.min(due, waiting), fraction);
  }
}

/** A longer gap than this is time away from the game, in which nothing is pressed. */
const LONGEST_STALL_TICKS = 30;

/** The player's own run. It keeps to the race's clock, whatever the frames do. */
export class OwnRun extends TapeRun {
  private wantsRestart = false;
  /** The race's clock when a finished run was last animated. */
  private seenTick = 0;

  askRestart(): void {
    this.wantsRestart = true;
  }

  /** Plays and records up to a tick of the race. */
  follow(tick: number, fraction: number, player: InputSource): void {
    const { tape, store } = this;
    // After a reload, the tape comes back from the server.
    if (this.played < tape.length) this.skipTo(tape.length);
    const end = Math.min(tick, tape.mostTicks);
    if (this.isFinished || end <= tape.length) {
      store
        .getState()
        .run(this.isFinished ? Math.max(0, tick - this.seenTick) : 0, player, fraction);
    }
    const source = end - tape.length > LONGEST_STALL_TICKS ? (): Input => IDLE : player;
    while (tape.length < end && !this.isFinished) this.record(end - tape.length, source, fraction);
    this.seenTick = tick;
    this.arrive(tape.length);
  }

  /** Records at least one of the ticks that are due. */
  private record(due: number, source: InputSource, fraction: number): void {
    const { tape, store, world } = this;
    const isLost = world.outcome === 'lost';
    const wait = isLost ? tape.tryStart() + world.tick + RESPAWN_TICKS - tape.length : due;
    if (this.wantsRestart || wait <= 0) {
      this.wantsRestart = false;
      tape.push(RESTART);
      return this.restart();
    }
    const ticks = Math.min(due, wait);
    if (isLost) for (let tick = 0; tick < ticks; tick++) tape.push(IDLE);
    store.getState().run(ticks, () => tape.push(source()), fraction);
  }
}

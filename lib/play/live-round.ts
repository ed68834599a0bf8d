import { msToTicks } from '@/lib/api/races';
import type { World } from '@/lib/engine/world';
import { isInSight } from './ghost';
import type { GhostMotion, InputSource } from './run-store';
import { compareTraces, leadOf } from './running-order';
import type { Tape } from './tape';
import { OwnRun, RivalRun, type TapeRun, type Track } from './tape-run';

export interface Entrant {
  readonly id: number;
  readonly name: string;
  readonly tape: Tape;
}

/** Each ghost that is drawn costs about as much as the player's own sprites. */
const MOST_GHOSTS = 6;
const TICKS_A_CHOICE = 20;
/** Of all rivals together, so that catching up after a reload leaves the game playable. */
const MOST_SKIPPED_A_FRAME = 300;
/** Racers are compared this long ago, by when the others' inputs have arrived. */
const ORDER_LAG_TICKS = 30;
/** Frame times are smoother than the wall clock, so they are followed until they are this far from it. */
const MOST_DRIFT_TICKS = 4;

/** One round of a live race, as one browser plays and sees it. */
export class LiveRound {
  readonly own: OwnRun | undefined;
  /** The racers whose screens are shown, and who so need ghosts. */
  private shown: readonly number[] = [];
  private readonly runs = new Map<number, { name: string; run: TapeRun }>();
  private readonly rivals = new Map<number, RivalRun>();
  private readonly chosen = new Map<number, { tick: number; ids: number[] }>();
  /** In ticks since the start, fractions included. */
  private time = 0;

  constructor(
    private readonly track: Track,
    entrants: readonly Entrant[],
    ownId: number | null,
  ) {
    for (const { id, name, tape } of entrants) {
      const ghosts = (world: World): GhostMotion[] => this.ghostsFor(id, world);
      const run =
        id === ownId ? new OwnRun(track, tape, ghosts) : new RivalRun(track, tape, ghosts);
      if (run instanceof OwnRun) this.own = run;
      else this.rivals.set(id, run);
      this.runs.set(id, { name, run });
    }
  }

  runOf(id: number): TapeRun | undefined {
    return this.runs.get(id)?.run;
  }

  show(ids: readonly number[]): void {
    this.shown = ids;
    this.chosen.clear();
  }

  /** Stops playing and drawing the racers who have left the room. */
  keepOnly(ids: readonly number[]): void {
    for (const id of this.rivals.keys()) {
      if (ids.includes(id)) continue;
      this.rivals.delete(id);
      this.runs.delete(id);
    }
  }

  /** `raceMs` is the time since the start. Without a `player`, the own run is left as it is. */
  frame(elapsedMs: number, raceMs: number, player?: InputSource): void {
    const before = Math.floor(this.time);
    const [smooth, real] = [this.time + msToTicks(elapsedMs), Math.max(0, msToTicks(raceMs))];
    this.time = real === 0 || Math.abs(smooth - real) > MOST_DRIFT_TICKS ? real : smooth;
    const [tick, fraction] = [Math.floor(this.time), this.time % 1];

    let budget = MOST_SKIPPED_A_FRAME;
    const shownFirst = [...this.rivals].sort(
      ([a], [b]) => Number(this.shown.includes(b)) - Number(this.shown.includes(a)),
    );
    for (const [, rival] of shownFirst) {
      const skipped = Math.min(rival.backlog, budget);
      budget -= skipped;
      if (skipped > 0) rival.skipTo(rival.played + skipped);
      else rival.advance(Math.max(0, Math.min(tick - before, MOST_SKIPPED_A_FRAME / 10)), fraction);
    }
    if (player) this.own?.follow(tick, fraction, player);
  }

  /** Negative when the first racer is in front. */
  compare(one: number, other: number): number {
    const [a, b] = [this.runOf(one), this.runOf(other)];
    return a && b ? compareTraces(a.trace, b.trace, this.orderTick) : 0;
  }

  /** By how many ticks one racer leads another. */
  lead(one: number, other: number): number {
    const [a, b] = [this.runOf(one), this.runOf(other)];
    return a && b ? leadOf(a.trace, b.trace, this.orderTick) : 0;
  }

  /** A racer's score or progress in words, in a game that has those instead of ghosts. */
  describe(id: number): string | undefined {
    const run = this.runOf(id);
    return run && this.track.meter.describe?.(run.world);
  }

  private get orderTick(): number {
    // Where figures are shown, the order must agree with them.
    const lag = this.track.meter.describe ? 0 : ORDER_LAG_TICKS;
    return Math.max(0, Math.floor(this.time) - lag);
  }

  private ghostsFor(id: number, world: World): GhostMotion[] {
    if (!this.shown.includes(id)) return [];
    const last = this.chosen.get(id);
    const isFresh = last && Math.abs(this.time - last.tick) < TICKS_A_CHOICE;
    const ids = isFresh ? last.ids : this.nearestTo(id, world);
    if (!isFresh) this.chosen.set(id, { tick: this.time, ids });
    return ids.flatMap((index) => {
      const other = this.runs.get(index);
      if (!other) return [];
      const { world: theirs, previous } = other.run.store.getState();
      return { index, label: other.name, world: theirs, previous };
    });
  }

  /** Several screens at once share the ghosts that one would have. */
  private nearestTo(id: number, world: World): number[] {
    const { game } = this.track;
    const own = game.status(world).player;
    return [...this.runs]
      .filter(([other, { run }]) => other !== id && isInSight(game, run.world, world))
      .map(([other, { run }]) => {
        const { x, y } = game.status(run.world).player;
        return { other, distance: Math.hypot(x - own.x, y - own.y) };
      })
      .sort((a, b) => a.distance - b.distance)
      .slice(0, Math.floor(MOST_GHOSTS / this.shown.length))
      .map(({ other }) => other);
  }
}

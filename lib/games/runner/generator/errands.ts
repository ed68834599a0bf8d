/** Steers a runner from one piece of gold or job to the next, as if there were no enemies. */

import { is } from '@/lib/engine/behaviour';
import { DOWN, IDLE, LEFT, RIGHT, UP, type Input } from '@/lib/engine/input';
import { DIG_LEFT, DIG_RIGHT } from '../buttons';
import { player } from '../entities/player';
import type { Level } from '../format/level';
import { DistanceCache, EXIT, TICKS_A_CELL } from '../solver/distances';
import { situationOf } from '../solver/situation';
import { planTour } from '../solver/tour';
import { CELL } from '../tuning';
import type { RunnerWorld } from '../world';
import { ALL_WAYS, beside, canGo, footingAt, gridOf, type Cell, type Way } from '../world/grid';
import { cellOf } from '../world/walker';
import type { Job, Step } from './piece';

/** How far a runner has got. It is plain data, so that it can be copied to try something out. */
export interface Errand {
  /** The index of the cell that he is making for, or `EXIT`. */
  goal: number | null;
  /** The job under way, and its next step. */
  job: Job | null;
  step: number;
  /** He stands and thinks until this tick. */
  readyAt: number;
}

/** The ticks for which a runner stands still before he sets out for a goal, and before each dig. */
export interface Pauses {
  readonly goal: number;
  readonly dig: number;
}

export const newErrand = (): Errand => ({ goal: null, job: null, step: 0, readyAt: 0 });

export const runnerCell = (world: RunnerWorld): Cell =>
  world.classic?.runner ?? cellOf(world.player);

const inputFor = ({ dx, dy }: Way): Input =>
  dx < 0 ? LEFT : dx > 0 ? RIGHT : dy < 0 ? UP : dy > 0 ? DOWN : IDLE;

/** Toward the middle of the runner's cell, where gold is taken. */
function toCentre({ classic, player: body }: RunnerWorld): Input {
  const { column, row } = cellOf(body);
  const { dx, dy } = classic?.runner ?? { dx: body.x - column * CELL, dy: body.y - row * CELL };
  return inputFor({ dx: -dx, dy: -dy });
}

const isDug = (world: RunnerWorld, column: number, row: number): boolean =>
  (world.classic ?? world).holes.some((hole) => hole.column === column && hole.row === row);

const isOverHole = (world: RunnerWorld, cell: Cell): boolean =>
  isDug(world, cell.column, cell.row + 1) && !footingAt(situationOf(world).terrain, cell);

/** Whether a dodge has left a hole on the walkway between a runner and his next step. */
function isCutOff(world: RunnerWorld, job: Job, step: Step): boolean {
  const here = runnerCell(world);
  const ahead = beside(here, { dx: Math.sign(step.column - here.column), dy: 0 });
  const isMeant = ahead.column === step.column && step.row > here.row;
  return here.row === job.steps[0]?.row && !isMeant && isOverHole(world, ahead);
}

/** The cost of a leg that cannot be walked. It is finite so that tours can still be compared. */
const NO_WAY = 20_000;
/** Makes a job whose bricks are still open the last choice. */
const OPEN_HOLE_TICKS = 2000;

export class Errands {
  private readonly distances: readonly [DistanceCache, DistanceCache];
  private readonly fields = new Map<number, Float32Array>();
  /** By the index of the cell where each begins. */
  private readonly jobs = new Map<number, Job>();
  private readonly buried: ReadonlySet<number>;
  private readonly start: number;

  constructor(
    private readonly level: Level,
    jobs: readonly Job[],
  ) {
    const grid = gridOf(level);
    this.start = level.tiles.indexOf('player');
    this.distances = [new DistanceCache(grid), new DistanceCache(gridOf(level, true))];
    for (const job of jobs) this.jobs.set(grid.indexOf(job.steps[0] as Step), job);
    this.buried = new Set(jobs.flatMap(({ gold }) => gold.map((cell) => grid.indexOf(cell))));
  }

  /** The ticks from each cell to a goal, on foot. */
  private fieldOf(goal: number): Float32Array {
    const field =
      this.fields.get(goal) ??
      this.distances[goal === EXIT ? 1 : 0].ticksTo(goal, { holes: [], row: Infinity });
    this.fields.set(goal, field);
    return field;
  }

  private ticksTo(goal: number, world: RunnerWorld, cell = runnerCell(world)): number {
    return this.fieldOf(goal)[world.grid.indexOf(cell)] ?? Infinity;
  }

  private unfinishedJob(world: RunnerWorld, goal: number): Job | undefined {
    const job = this.jobs.get(goal);
    return job?.gold.some((cell) => world.coins[world.grid.indexOf(cell)]) ? job : undefined;
  }

  private isWanted(world: RunnerWorld, goal: number): boolean {
    if (goal === EXIT) return world.coinsLeft === 0;
    return Boolean(world.coins[goal] ? !this.buried.has(goal) : this.unfinishedJob(world, goal));
  }

  private goalsIn(world: RunnerWorld): number[] {
    const goals: number[] = [];
    for (let goal = EXIT; goal < world.coins.length; goal++) {
      if (this.isWanted(world, goal)) goals.push(goal);
    }
    return goals;
  }

  /** A short order in which to take all the goals. */
  tourOf(world: RunnerWorld): number[] {
    const grid = gridOf(this.level);
    const leg = (from: number, to: number): number => {
      if (to === EXIT && !world.classic) return 0;
      const end = this.jobs.get(from)?.steps.at(-1);
      return Math.min(NO_WAY, this.fieldOf(to)[end ? grid.indexOf(end) : from] ?? NO_WAY);
    };
    return planTour(grid.indexOf(runnerCell(world)), this.goalsIn(world), leg);
  }

  /** The goals that can be walked to, best first: in the order of a tour, or else the nearest. */
  choices(world: RunnerWorld, tour: readonly number[]): number[] {
    const isOpen = ({ column, row, dig }: Step): boolean =>
      dig !== 0 && isDug(world, column + dig, row + 1);
    const goals = this.goalsIn(world);
    const next = tour.find((goal) => goals.includes(goal));
    const costOf = (goal: number): number =>
      (goal === next
        ? Math.min(2 * TICKS_A_CELL, this.ticksTo(goal, world))
        : this.ticksTo(goal, world)) +
      (this.jobs.get(goal)?.steps.some(isOpen) ? OPEN_HOLE_TICKS : 0);
    return goals
      .filter((goal) => this.ticksTo(goal, world) < Infinity)
      .sort((a, b) => costOf(a) - costOf(b));
  }

  /** With no goal left, he goes for the nearest guard who has gold. */
  private thiefIn(world: RunnerWorld): number | undefined {
    return world.classic?.guards
      .filter((guard) => is(guard, 'carrying'))
      .map((guard) => world.grid.indexOf(guard))
      .sort(
        (a, b) =>
          Math.min(NO_WAY, this.ticksTo(a, world)) - Math.min(NO_WAY, this.ticksTo(b, world)),
      )[0];
  }

  /** The next step toward a goal. He waits at the edge of an empty hole. */
  private walk(world: RunnerWorld, goal: number): Input {
    const here = runnerCell(world);
    const ticks = this.ticksTo(goal, world);
    if (ticks === 0) return goal === EXIT ? UP : toCentre(world);
    const way = ALL_WAYS.find(
      (each) =>
        canGo(world.grid, here, each) && this.ticksTo(goal, world, beside(here, each)) < ticks,
    );
    if (!way) return IDLE;
    return way.dy === 0 && isOverHole(world, beside(here, way)) ? IDLE : inputFor(way);
  }

  private work(world: RunnerWorld, errand: Errand, job: Job, pauses: Pauses): Input {
    const here = runnerCell(world);
    const step = job.steps[errand.step];
    const from = job.steps[errand.step - 1] ?? step;
    const isOffRoute =
      !step ||
      !from ||
      here.row < Math.min(from.row, step.row) ||
      here.row > Math.max(from.row, step.row);
    if (isOffRoute || isCutOff(world, job, step)) {
      Object.assign(errand, { job: null, goal: null });
      return IDLE;
    }
    if (here.column !== step.column) return here.column < step.column ? RIGHT : LEFT;
    if (here.row !== step.row) return here.row < step.row ? DOWN : UP;
    if (world.coins[world.grid.indexOf(here)]) return toCentre(world);
    if (step.dig !== 0 && !isDug(world, here.column + step.dig, here.row + 1)) {
      if (world.coins[world.grid.indexOf(here) + step.dig]) errand.job = errand.goal = null;
      return step.dig < 0 ? DIG_LEFT : DIG_RIGHT;
    }
    if (player.is(world.player, 'drilling')) return IDLE;
    if (job.steps[++errand.step]?.dig) errand.readyAt = world.tick + pauses.dig;
    return this.steer(world, errand, [], pauses);
  }

  /** The input for this tick. It moves `errand` on. */
  steer(world: RunnerWorld, errand: Errand, tour: readonly number[], pauses: Pauses): Input {
    if (world.tick < errand.readyAt) return IDLE;
    if (errand.job) return this.work(world, errand, errand.job, pauses);
    const { goal } = errand;
    if (goal === null || !this.isWanted(world, goal)) {
      errand.goal = this.choices(world, tour)[0] ?? null;
      if (errand.goal === null) {
        const thief = this.thiefIn(world);
        return thief === undefined ? IDLE : this.walk(world, thief);
      }
      // Gold that is a few steps on takes no thought.
      if (this.ticksTo(errand.goal, world) > 4 * TICKS_A_CELL)
        errand.readyAt = world.tick + pauses.goal;
      return this.steer(world, errand, tour, pauses);
    }
    const job = this.ticksTo(goal, world) === 0 && this.unfinishedJob(world, goal);
    if (!job) return this.walk(world, goal);
    Object.assign(errand, { job, step: 0, readyAt: world.tick + pauses.goal });
    return IDLE;
  }

  /** Roughly how far a runner is from done, in ticks. It is infinite if he is shut in. */
  estimate(world: RunnerWorld, { goal, job, step }: Errand): number {
    const gold = world.coinsLeft * 30 * TICKS_A_CELL;
    if (job) return gold - step * TICKS_A_CELL;

    const ticks = this.ticksTo(goal ?? this.thiefIn(world) ?? this.start, world);
    if (ticks < Infinity) return gold + ticks;
    return player.is(world.player, 'falling') || !world.classic ? gold + NO_WAY / 50 : Infinity;
  }
}

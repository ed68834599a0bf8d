import type { Box } from '@/lib/engine/collision';
import { player } from '../entities/player';
import type { Level } from '../format/level';
import { CELL, FALL_SPEED } from '../tuning';
import type { RunnerWorld } from '../world';
import { beside, footingAt, gridOf, WAYS } from '../world/grid';
import { boxOf, cellOf } from '../world/walker';
import { DistanceCache, EXIT } from './distances';
import { situationOf, type Situation } from './situation';
import { planTour } from './tour';

/** The penalty for each coin that a guard carries, since he must be trapped to get it back. */
const TICKS_A_THEFT = 200;
/** The cost of a leg that seems impossible. It is finite so that tours can still be compared. */
const NO_WAY = 20_000;
/** How many coins are weighed as the next to take. */
const CHOICES = 2;

/** A coin to take next, and the ticks from there to the level's end. */
interface Choice {
  readonly goal: number;
  readonly rest: number;
}

/** Reads a field of distances at a body, which may be between two cells. */
export function ticksAt(field: Float32Array, width: number, body: Box): number {
  const at = (round: (cells: number) => number): number =>
    field[round(body.y / CELL) * width + round(body.x / CELL)] ?? Infinity;
  const [back, ahead] = [at(Math.floor), at(Math.ceil)];
  const share = ((body.x % CELL) + (body.y % CELL)) / CELL;
  return back + ahead < Infinity ? back + (ahead - back) * share : at(Math.round);
}

/** A runner falling through a classic hole is judged where he lands, or at gold on the way there. */
function landing(
  world: RunnerWorld,
  { body, holes, terrain }: Situation,
): { body: Box; ticksToLand: number } {
  const { grid, coins } = world;
  const judged =
    grid.level.variant === 'classic' && holes.length > 0 && player.is(world.player, 'falling');
  if (!judged) return { body, ticksToLand: 0 };
  let cell = cellOf(body);
  while (!footingAt(terrain, cell) && !coins[grid.indexOf(cell)]) cell = beside(cell, WAYS.down);
  return { body: boxOf(cell), ticksToLand: Math.abs(cell.row * CELL - body.y) / FALL_SPEED };
}

/** Estimates the ticks that a level still takes, by a tour of its coins that ignores enemies. */
export function plannerFor(level: Level, mustLeave: boolean): (world: RunnerWorld) => number {
  const classic = level.variant === 'classic';
  const inside = new DistanceCache(gridOf(level));
  const outside = mustLeave ? new DistanceCache(gridOf(level, true)) : null;
  const fields = new Map<number, Float32Array | undefined>();
  const plans = new Map<string, Choice[]>();

  function leg(from: number, to: number): number {
    if (!fields.has(to)) fields.set(to, (to === EXIT ? outside : inside)?.ticksTo(to));
    return Math.min(NO_WAY, fields.get(to)?.[from] ?? 0);
  }

  /** A set of coins is planned once, so that the estimate does not waver as the runner moves. */
  function choicesFor(here: number, goals: readonly number[], stolen: number[]): Choice[] {
    const key = `${goals.join()} ${stolen.join()}`;
    const known = plans.get(key);
    if (known) return known;
    const tour = planTour(here, goals, leg);
    const lying = tour.filter((goal) => !stolen.includes(goal));
    const choices = (lying.length > 0 ? lying : tour).slice(0, CHOICES).map((goal) => {
      const order = [goal, ...tour.filter((other) => other !== goal)];
      const rest = order.reduce((sum, from, at) => sum + leg(from, order[at + 1] ?? EXIT), 0);
      return { goal, rest };
    });
    plans.set(key, choices);
    return choices;
  }

  return (world) => {
    const { grid, coins } = world;
    const situation = situationOf(world);
    const { holes } = situation;
    const { body, ticksToLand } = landing(world, situation);
    const thefts = situation.stolenFrom.length * TICKS_A_THEFT;
    const cell = cellOf(body);
    const digging = classic ? { holes, row: cell.row } : undefined;
    const ticksTo = (distances: DistanceCache, goal: number): number => {
      const ticks = ticksAt(distances.ticksTo(goal, digging), grid.width, body);
      // In the open, a runner can climb back to dig what is above him, or wait for holes to close.
      if (ticks < Infinity || grid.at(cell.column, cell.row) === 'brick') return ticks;
      return ticksAt(distances.ticksTo(goal), grid.width, body);
    };
    const goals: number[] = [];
    coins.forEach((count, index) => count > 0 && goals.push(index));
    // Stolen gold is planned for where it lay, since a guard only leaves it within reach of there.
    const stolen = situation.stolenFrom.map((from) => grid.indexOf(from));
    goals.push(...stolen.filter((index) => !coins[index]));
    if (goals.length === 0 && !outside) return thefts;
    if (goals.length === 0 && outside) {
      // A way out on foot is sure, where one through bricks may not be.
      const walking = { holes, row: Infinity, overHeads: Boolean(world.classic?.guards.length) };
      const onFoot = ticksAt(outside.ticksTo(EXIT, walking), grid.width, body);
      return (
        thefts + ticksToLand + (onFoot < Infinity ? onFoot : TICKS_A_THEFT + ticksTo(outside, EXIT))
      );
    }
    const choices = choicesFor(grid.indexOf(cell), goals, stolen);
    // Gold that is out of reach may yet be fetched by a guard.
    const most = world.classic?.guards.length ? NO_WAY : Infinity;
    const best = Math.min(
      ...choices.map(({ goal, rest }) => Math.min(ticksTo(inside, goal), most) + rest),
    );
    return ticksToLand + best + thefts;
  };
}

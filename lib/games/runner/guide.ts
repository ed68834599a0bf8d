import type { Box } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { DOWN, IDLE, LEFT, RIGHT, UP } from '@/lib/engine/input';
import { beside, boardOf, footingAt, WAYS } from './board';
import { DIG_LEFT, DIG_RIGHT } from './buttons';
import { Atlas, EXIT } from './distances';
import type { Level } from './level';
import { player } from './player';
import { CELL, FALL_SPEED } from './tuning';
import { boxOf, cellOf, lieFor } from './walker';
import type { RunnerWorld } from './world';

/** What a coin in hand is worth beyond the walk that it saves. */
const TICKS_A_COIN = 90;
const TICKS_A_LEVEL = 1_000_000;
/** Gold that a guard carries has yet to be shaken out of him. */
const TICKS_A_THEFT = 200;
/** Refunds part of each tick's price, so that waiting for an enemy to pass is worth trying. */
const PATIENCE = 0.2;
/** What a trapped enemy nearby is worth, so that the search follows up a dig that worked. */
const TRAP_CREDIT = 30;
/** The price of a leg that seems impossible. It is finite so that tours can still be compared. */
const NO_WAY = 20_000;
/** Longer tours are not improved, which would take longer than the search. */
const MOST_REORDERED = 40;
/** How many coins are weighed as the next to take. */
const CHOICES = 2;
const NEAR = 7 * CELL;

/** A coin to take next, and the ticks from there to the level's end. */
interface Choice {
  readonly goal: number;
  readonly rest: number;
}

/** Orders stops by nearest neighbour, then moves short runs of them for as long as that helps. */
function planTour(
  start: number,
  stops: readonly number[],
  leg: (from: number, to: number) => number,
): number[] {
  const tour = [start];
  for (const left = new Set(stops); left.size > 0;) {
    const from = tour.at(-1) ?? start;
    const next = [...left].reduce((a, b) => (leg(from, b) < leg(from, a) ? b : a));
    left.delete(next);
    tour.push(next);
  }
  const stop = (at: number): number => tour[at] ?? EXIT;
  const improve = (): boolean => {
    for (let first = 1; first < tour.length; first++) {
      for (let last = first; last < tour.length; last++) {
        const [before, head, tail] = [stop(first - 1), stop(first), stop(last)];
        const after = stop(last + 1);
        const saved = leg(before, head) + leg(tail, after) - leg(before, after);
        for (let at = 0; at < first - 1; at++) {
          const [from, to] = [stop(at), stop(at + 1)];
          if (leg(from, head) + leg(tail, to) - leg(from, to) >= saved) continue;
          tour.splice(at + 1, 0, ...tour.splice(first, last - first + 1));
          return true;
        }
      }
    }
    return false;
  };
  for (let better = stops.length <= MOST_REORDERED; better;) better = improve();
  return tour.slice(1);
}

/** Reads a field of distances at a body, which may be between two cells. */
function ticksAt(field: Float32Array, width: number, body: Box): number {
  const at = (round: (cells: number) => number): number =>
    field[round(body.y / CELL) * width + round(body.x / CELL)] ?? Infinity;
  const [back, ahead] = [at(Math.floor), at(Math.ceil)];
  const share = ((body.x % CELL) + (body.y % CELL)) / CELL;
  return back + ahead < Infinity ? back + (ahead - back) * share : at(Math.round);
}

/** A runner falling through a classic hole is judged where he lands, or at gold on the way there. */
function landing(world: RunnerWorld): { body: Box; ticksToLand: number } {
  const { board, coins, holes, player: body } = world;
  const judged = board.level.rules === 'classic' && holes.length > 0 && player.is(body, 'falling');
  if (!judged) return { body, ticksToLand: 0 };
  const lie = lieFor(body, world);
  let cell = cellOf(body);
  while (!footingAt(lie, cell) && !coins[board.indexOf(cell)]) cell = beside(cell, WAYS.down);
  return { body: boxOf(cell), ticksToLand: Math.abs(cell.row * CELL - body.y) / FALL_SPEED };
}

/** Estimates the ticks that a level still takes, by a tour of its coins that ignores enemies. */
function plannerFor(level: Level): (world: RunnerWorld) => number {
  const classic = level.rules === 'classic';
  const inside = new Atlas(boardOf(level));
  const outside =
    classic && level.tiles.includes('hiddenLadder') ? new Atlas(boardOf(level, true)) : null;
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
    const { board, coins, enemies, holes } = world;
    const { body, ticksToLand } = landing(world);
    const cell = cellOf(body);
    const works = classic ? { holes, row: cell.row } : undefined;
    const ticksTo = (atlas: Atlas, goal: number): number => {
      const ticks = ticksAt(atlas.ticksTo(goal, works), board.width, body);
      // In the open, a runner can climb back to dig what is above him, or wait for holes to close.
      if (ticks < Infinity || board.at(cell.column, cell.row) === 'brick') return ticks;
      return ticksAt(atlas.ticksTo(goal), board.width, body);
    };
    const goals: number[] = [];
    coins.forEach((count, index) => count > 0 && goals.push(index));
    // Stolen gold is planned for where it lay, since a guard only leaves it within reach of there.
    const stolen = enemies.flatMap(({ goldFrom }) => (goldFrom ? board.indexOf(goldFrom) : []));
    goals.push(...stolen.filter((index) => !coins[index]));
    if (goals.length === 0) return outside ? ticksToLand + ticksTo(outside, EXIT) : 0;
    const choices = choicesFor(board.indexOf(cell), goals, stolen);
    const best = Math.min(...choices.map(({ goal, rest }) => ticksTo(inside, goal) + rest));
    return ticksToLand + best + stolen.length * TICKS_A_THEFT;
  };
}

function enemiesNear({ enemies, player: { x, y } }: RunnerWorld): RunnerWorld['enemies'] {
  return enemies.filter((enemy) => Math.abs(enemy.x - x) + Math.abs(enemy.y - y) < NEAR);
}

export function guideFor(course: Course<Level>): Guide<RunnerWorld> {
  const planners = new Map<Level, ReturnType<typeof plannerFor>>();

  function ticksToGo(world: RunnerWorld): number {
    const { level } = world.board;
    const planner = planners.get(level) ?? plannerFor(level);
    planners.set(level, planner);
    const trapped = enemiesNear(world).some(({ mind }) => mind.mode.active.has('held'));
    return planner(world) + world.coinsLeft * TICKS_A_COIN - (trapped ? TRAP_CREDIT : 0);
  }

  return {
    moves: () => [LEFT, RIGHT, UP, DOWN, IDLE, DIG_LEFT, DIG_RIGHT],
    estimate(world) {
      if (player.is(world.player, 'dying')) return Infinity;
      const levelsLeft = course.stages.length - 1 - world.stage;
      const here = player.is(world.player, 'cheering') ? -TICKS_A_COIN : ticksToGo(world);
      return levelsLeft * TICKS_A_LEVEL + here - world.tick * PATIENCE;
    },
    key(world) {
      const { stage, player: body, coinsLeft, holes, tick } = world;
      const others = enemiesNear(world).map(({ x, y, way, mind }) => [
        x >> 7,
        y >> 7,
        way?.dx,
        mind.mode.state,
      ]);
      // Only the holes' places count, or the same few holes dug in any order would flood the search.
      const dug = holes.map((hole) => world.board.indexOf(hole)).sort((a, b) => a - b);
      // Each moment of a wait is a new position, or no wait could outlast one hold.
      const waiting = world.held === IDLE || !player.is(body, 'steering');
      const waited = waiting ? tick : tick >> 6;
      return [stage, body.x, body.y, coinsLeft, waited, others, dug].join();
    },
    place({ stage, player: body, coinsLeft }) {
      const { column, row } = cellOf(body);
      return `${stage} ${column} ${row} ${coinsLeft}`;
    },
  };
}

/** Steers the search along the waypoints that a level's author gave. */

import { is } from '@/lib/engine/behaviour';
import type { Level } from '../format/level';
import { readWaypoints, type Waypoint } from '../format/waypoints';
import { isClassic, type RunnerWorld } from '../world';
import { theftCost } from './classic';
import { gridOf, type Cell } from '../world/grid';
import { cellOf } from '../world/walker';
import { DistanceCache, TICKS_A_CELL } from './distances';
import { ticksAt } from './planner';
import { situationOf } from './situation';

/** What passing a waypoint is worth. It is small, so that the search backs out of a doomed start. */
const TICKS_A_WAYPOINT = 45;
/** A rough length for the way to one, so that progress can be reported. */
const TICKS_A_LEG = 60;
/** Added where the plan finds no way, as across a guard's head, and goes by a straight line instead. */
const TICKS_OFF_PLAN = 60;

const TICKS_WITH_NO_WAY = 400;

const cellsBetween = (a: Cell, b: Cell): number =>
  Math.abs(a.column - b.column) + Math.abs(a.row - b.row);

const guardCells = ({ classic, enemies }: RunnerWorld): readonly Cell[] =>
  classic?.guards ?? enemies.map(cellOf);

function isAt(world: RunnerWorld, waypoint: Waypoint): boolean {
  const { classic, holes, player } = world;
  const hasGold = world.coins[world.grid.indexOf(waypoint)];
  const cells = {
    runner: () => (hasGold ? [] : [classic?.runner ?? cellOf(player)]),
    dig: () => classic?.holes.filter((hole) => !is(hole, 'shallow')) ?? holes,
    guard: () => guardCells(world),
  };
  return cells[waypoint.kind]().some((cell) => cellsBetween(cell, waypoint) === 0);
}

export class Route {
  readonly waypoints: readonly Waypoint[];
  /** By waypoints passed: what is taken off the estimate, so that passing one is always progress. */
  private readonly credits = [0];
  private readonly distances: readonly [DistanceCache, DistanceCache];

  constructor(level: Level) {
    const read = readWaypoints(level.waypoints, level);
    this.waypoints = typeof read === 'string' ? [] : read;
    this.distances = [new DistanceCache(gridOf(level)), new DistanceCache(gridOf(level, true))];
  }

  pass(world: RunnerWorld, before: number): number {
    const next = this.waypoints[before];
    return next && isAt(world, next) ? this.pass(world, before + 1) : before;
  }

  /** Roughly the ticks still needed. `finish` estimates what is left after the last waypoint. */
  estimate(world: RunnerWorld, passed: number, finish: () => number): number {
    const { waypoints, credits } = this;
    const next = waypoints[passed];
    // An author who sends a guard somewhere may mean him to pick up gold there.
    const thefts = isClassic(world) && next?.kind !== 'guard' ? theftCost(world) : 0;
    const ticks = thefts + (next ? this.ticksTo(world, next) : finish());
    if (ticks === Infinity) return ticks;
    // A leg's length is known only once the search has reached its start.
    while (credits.length <= passed) {
      credits.push(
        (credits.at(-1) ?? 0) + TICKS_A_WAYPOINT + (credits.length === passed ? ticks : 0),
      );
    }
    return waypoints.length * (TICKS_A_WAYPOINT + TICKS_A_LEG) + ticks - (credits[passed] ?? 0);
  }

  private ticksTo(world: RunnerWorld, waypoint: Waypoint): number {
    const { kind, column, row } = waypoint;
    if (kind === 'guard') return this.ticksForGuard(world, waypoint);
    if (kind === 'runner') return this.ticksToWalk(world, waypoint);
    const isDigging = world.classic?.holes.some((hole) => cellsBetween(hole, waypoint) === 0);
    const stands = [-1, 1].map((side) => ({ column: column + side, row: row - 1 }));
    return isDigging
      ? 0
      : TICKS_A_CELL * 3 + Math.min(...stands.map((cell) => this.ticksToWalk(world, cell)));
  }

  /** For the guard with the shortest walk. Where none has a way, only chance or a rebirth brings one. */
  private ticksForGuard(world: RunnerWorld, goal: Cell): number {
    const { grid } = world;
    const digging = { holes: situationOf(world).holes, row: Infinity };
    const field = this.distances[0].ticksTo(grid.indexOf(goal), digging);
    const walks = guardCells(world).map((cell) => field[grid.indexOf(cell)] ?? Infinity);
    return Math.min(TICKS_WITH_NO_WAY, ...walks);
  }

  /** It plans no digging: on an author's route, each dig is a waypoint. */
  private ticksToWalk(world: RunnerWorld, goal: Cell): number {
    const { grid } = world;
    const { body, holes } = situationOf(world);
    if (goal.column < 0 || goal.column >= grid.width || goal.row < 0) return Infinity;
    const field = this.distances[grid.revealed ? 1 : 0].ticksTo(grid.indexOf(goal), {
      holes,
      row: Infinity,
      overHeads: guardCells(world).length > 0,
    });
    const ticks = ticksAt(field, grid.width, body);
    return ticks < Infinity
      ? ticks
      : TICKS_OFF_PLAN + 3 * TICKS_A_CELL * cellsBetween(cellOf(body), goal);
  }
}

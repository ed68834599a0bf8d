/**
 * A beam search: many routes go forward in time together, and at each step only the best and most
 * varied are kept. It suits a game in which waiting matters, or a mistake kills much later.
 */

import { IDLE, type Hold } from '../input';
import { LIMITS, TICKS_PER_SECOND } from '../limits';
import { play } from '../run';
import type { World } from '../world';
import { routeTo, SHORTEST_HOLD_TICKS, type Search, type Solving, type Step } from './search';

/** How many routes are kept: at first, and after each setback. */
const WIDTHS = [24, 72, 216, 648, 1944, 5832];
/** The price of changing buttons, which keeps a route from fidgeting. */
const CHANGE_COST = 0.4;
/** A route pays this for each better one that shares its place, or its waypoint. So the beam stays varied. */
const CROWD_COSTS = { place: 14, waypoint: 1.5 };
const STEPS_A_SECOND = TICKS_PER_SECOND / SHORTEST_HOLD_TICKS;
/** With no progress for this long, the search goes back and tries a wider beam. */
const PATIENCE_STEPS = 16 * STEPS_A_SECOND;
/** It can go back to moments this far apart. */
const CHECKPOINT_STEPS = 5 * STEPS_A_SECOND;
/** In ticks of estimate. Anything less is not progress. */
const LEAST_GAIN = 10;
/** A gain of this much since a setback makes the beam narrow again. */
const BREAKTHROUGH = 400;

interface Route<W> {
  readonly last: Step;
  readonly world: W;
  readonly waypoints: number;
  readonly spent: number;
  readonly estimate: number;
}

const costOf = <W>({ estimate, spent }: Route<W>): number => estimate + spent;

/** Every route one step on, or else the inputs of one that reaches the goal. */
function extend<W extends World>(
  search: Search<W>,
  beam: readonly Route<W>[],
): Route<W>[] | { won: Hold[] } {
  const { game, guide, isGoal, mostJumps } = search;
  const routes = new Map<string, Route<W>>();
  for (const from of beam) {
    for (const input of guide.moves(from.world)) {
      const last = { input, ticks: SHORTEST_HOLD_TICKS, parent: from.last };
      const world = play(game, game.copy(from.world), [last]);
      if (mostJumps < Infinity && game.status(world).jumps > mostJumps) continue;
      if (isGoal(world)) return { won: routeTo(last) };
      if (world.outcome !== 'playing' || world.tick > LIMITS.ticks - SHORTEST_HOLD_TICKS) continue;
      const waypoints = guide.passWaypoints?.(world, from.waypoints) ?? 0;
      const key = `${waypoints} ${guide.key(world)}`;
      const spent = from.spent + (input === from.last.input ? 0 : CHANGE_COST);
      if ((routes.get(key)?.spent ?? Infinity) <= spent) continue;
      const estimate = guide.estimate(world, waypoints);
      if (estimate < Infinity) routes.set(key, { last, world, waypoints, spent, estimate });
    }
  }
  return [...routes.values()];
}

function narrow<W extends World>(
  { guide }: Search<W>,
  routes: Route<W>[],
  width: number,
): Route<W>[] {
  const crowds = new Map<string | number, number>();
  const join = (crowd: string | number): number => {
    const ahead = crowds.get(crowd) ?? 0;
    crowds.set(crowd, ahead + 1);
    return ahead;
  };
  return routes
    .sort((a, b) => costOf(a) - costOf(b))
    .map((route) => {
      const inPlace = join(`${route.waypoints} ${guide.place(route.world)}`) * CROWD_COSTS.place;
      return {
        route,
        cost: costOf(route) + inPlace + join(route.waypoints) * CROWD_COSTS.waypoint,
      };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, width)
    .map(({ route }) => route);
}

const leastEstimate = <W>(beam: readonly Route<W>[]): number =>
  beam.reduce((least, { estimate }) => Math.min(least, estimate), Infinity);

export function* beamSearch<W extends World>(search: Search<W>): Solving {
  const distance = search.guide.estimate(search.start, 0);
  const last = { input: IDLE, ticks: 0, parent: null };
  let beam: Route<W>[] = [
    { last, world: search.start, waypoints: 0, spent: 0, estimate: distance },
  ];
  const checkpoints: Route<W>[][] = [];
  /** `record` is the best estimate so far. `stuckAt` is what it was at the last setback. */
  let [record, stuckAt] = [distance, -Infinity];
  let [best, bestStep] = [distance, 0];
  let [setbacks, explored] = [0, 0];

  for (let step = 0; ; step++) {
    if (step % CHECKPOINT_STEPS === 0) checkpoints[step / CHECKPOINT_STEPS] = beam;
    const width = WIDTHS[setbacks];
    if (width === undefined) return null;
    const routes = extend(search, beam);
    if ('won' in routes) return routes.won;
    explored += beam.length;
    beam = narrow(search, routes, width);

    const estimate = leastEstimate(beam);
    if (estimate < best - LEAST_GAIN) [best, bestStep] = [estimate, step];
    record = Math.min(record, estimate);
    if (estimate < stuckAt - BREAKTHROUGH) [setbacks, stuckAt] = [0, -Infinity];
    if (beam.length === 0 || step - bestStep > PATIENCE_STEPS) {
      // Each setback in a row goes twice as far back as the last.
      const back = Math.max(0, Math.floor(bestStep / CHECKPOINT_STEPS) - (1 << setbacks++));
      beam = checkpoints[back] ?? [];
      step = back * CHECKPOINT_STEPS - 1;
      [stuckAt, best, bestStep] = [record, leastEstimate(beam), step];
    }
    yield { explored, fraction: distance > 0 ? Math.min(1, 1 - record / distance) : 0 };
  }
}

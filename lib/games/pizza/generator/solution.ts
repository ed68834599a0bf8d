/** The author's route: each piece by the game's solver, or by the pilot where that is quicker. */

import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Guide } from '@/lib/engine/game';
import { Hands } from '@/lib/engine/hands';
import type { Hold } from '@/lib/engine/input';
import { bestFirst } from '@/lib/engine/solver/best-first';
import { FULL_HEARTS } from '@/machines/games/pizza/rider-setup';
import { pizza } from '..';
import { rider } from '../entities/rider';
import type { PizzaMap } from '../level/map';
import type { PizzaWorld } from '../world';
import { bestStyle, forkUpTo } from './practice';
import { isGrounded, ride, rowOf, xOf } from './riding';
import type { Place, Route, Step } from './route';

/** The solver's budget for one piece. */
const MOST_POSITIONS = 300;

const isUnharmed = ({ rider: body }: PizzaWorld): boolean =>
  rider.context(body).hearts === FULL_HEARTS && !rider.is(body, 'dying');

function isAt(world: PizzaWorld, { x, row }: Place): boolean {
  const isThere = isGrounded(world) && rowOf(world) === row && Math.abs(xOf(world) - x) < 2;
  return isUnharmed(world) && (isThere || world.outcome === 'won');
}

function search(hands: Hands<PizzaWorld>, guide: Guide<PizzaWorld>, goal: Place): Hold[] | null {
  const solving = bestFirst({
    game: pizza,
    guide: {
      ...guide,
      estimate: (world) =>
        isUnharmed(world) && xOf(world) < goal.x + 2 ? guide.estimate(world, 0) : Infinity,
    },
    start: forkUpTo(hands, goal.x).world,
    isGoal: (world) => isAt(world, goal),
    mostJumps: Infinity,
  });
  for (let next = solving.next(); ; next = solving.next()) {
    if (next.done) return next.value;
    if (next.value.explored >= MOST_POSITIONS) return null;
  }
}

/** Rides some steps with no pauses and no slips. Gives the inputs, or null on any miss. */
function pilot(hands: Hands<PizzaWorld>, route: Route, from: number, to: number): Hold[] | null {
  const fork = new Hands(pizza, pizza.copy(hands.world));
  for (let index = from; index <= to; index++) {
    const style = bestStyle(fork, route, index, 0, [0]);
    if (ride(fork, route[index] as Step, style, 0) !== 'arrived') return null;
  }
  return fork.holds;
}

function follow(hands: Hands<PizzaWorld>, holds: readonly Hold[]): PizzaWorld {
  for (const { input, ticks } of holds) hands.press(input, ticks);
  return hands.world;
}

/** Inputs that win without harm, or null. */
export function solveMap(course: Course<PizzaMap>, route: Route): Hold[] | null {
  const hands = new Hands(pizza, pizza.start(course, { seed: rankedSeed(course) }));
  const guide = pizza.guide(course);
  // A stretch ends with a piece's first step, which is on the flat ground before it.
  const ends = route.flatMap((step, index) => {
    const isFirst = index > 0 && step.piece !== route[index - 1]?.piece;
    return (isFirst && step.takeoff === undefined) || index === route.length - 1 ? index : [];
  });
  let from = 0;
  for (const end of ends) {
    const goal = (route[end] as Step).to;
    const [quickest] = [search(hands, guide, goal), pilot(hands, route, from, end)]
      .flatMap((holds) => (holds ? { holds, after: follow(hands.fork(), holds) } : []))
      .filter(({ after }) => isAt(after, goal))
      .sort((a, b) => a.after.tick - b.after.tick);
    if (!quickest) return null;
    follow(hands, quickest.holds);
    from = end + 1;
  }
  return hands.holds;
}

/** A simulated person who knows the route, stops to look before each step, and mistimes it. */

import { rankedSeed, type Course } from '@/lib/engine/course';
import type { Try } from '@/lib/engine/generator';
import { Hands } from '@/lib/engine/hands';
import { IDLE, RETRY } from '@/lib/engine/input';
import { between, roll, type RandomState } from '@/lib/engine/random';
import { resultOf } from '@/lib/engine/run';
import { pizza } from '..';
import { rider } from '../entities/rider';
import type { PizzaMap } from '../level/map';
import type { PizzaWorld } from '../world';
import { bestStyle, REACTION_TICKS } from './practice';
import { isGrounded, ride, rowOf, xOf } from './riding';
import type { Route } from './route';

/** How long the person looks at a new piece. */
const LOOK_TICKS = 48;
/** The person picks a way that would still work if it were this many ticks out. */
const MARGINS = [0, 3, -3];
/** After this many misses in a row, the person gives up the life. */
const MOST_MISSES = 4;
const MOST_MISTAKES = 20;

/** Up to 4 ticks either way, and one time in six up to 12. */
function slipOf(dice: RandomState): number {
  const most = roll(dice, 6) === 0 ? 6 : 2;
  return between(dice, -most, most) + between(dice, -most, most);
}

/** Waits out a fall or a death, and finds the step to go on with. */
function recover(hands: Hands<PizzaWorld>, route: Route): number {
  const { world } = hands;
  const isReady = (): boolean => rider.is(world.rider, 'alive') && isGrounded(world);
  for (let tick = 0; tick < 300 && !isReady(); tick++) hands.press(IDLE);
  const [x, row] = [xOf(world), rowOf(world)];
  const index = route.findLastIndex(({ from }) => from.row === row && from.x <= x + 2.5);
  return Math.max(0, index);
}

export function tryAsPerson(course: Course<PizzaMap>, route: Route, dice: RandomState): Try {
  const hands = new Hands(pizza, pizza.start(course, { seed: rankedSeed(course) }));
  const { world } = hands;
  let [index, mistakes, misses] = [0, 0, 0];
  while (world.outcome === 'playing' && mistakes < MOST_MISTAKES) {
    const step = route[index];
    if (!step) break;
    const pauseTicks = step.piece === route[index - 2]?.piece ? REACTION_TICKS : LOOK_TICKS;
    const style = bestStyle(hands, route, index, pauseTicks, MARGINS);
    if (ride(hands, step, style, slipOf(dice)) === 'arrived') {
      [index, misses] = [index + 1, 0];
      continue;
    }
    mistakes++;
    if (++misses % MOST_MISSES === 0) hands.press(RETRY, REACTION_TICKS);
    index = recover(hands, route);
  }
  return { ...resultOf(pizza, world), mistakes };
}

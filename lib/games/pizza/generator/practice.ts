/** Choosing how to take a step, by trying it on copies of the world. */

import type { Hands } from '@/lib/engine/hands';
import { TILE } from '../tuning';
import type { PizzaWorld } from '../world';
import { canRest, ride, type Style } from './riding';
import type { Route, Step } from './route';

export const REACTION_TICKS = 12;
/** Longer than the cycle of any flame or platform. */
const LONGEST_WAIT = 288;
/** In tiles: how far behind a stretch and beyond it a thing can still matter to it. */
const SIGHT = { behind: 14, beyond: 24 };
const JUMPS = [
  { early: 0, jumpTicks: 30 },
  { early: 1, jumpTicks: 30 },
  { early: 0, jumpTicks: 10 },
];

/** A copy with only the things that matter between here and `x`, which plays many times faster. */
export function forkUpTo(hands: Hands<PizzaWorld>, x: number): Hands<PizzaWorld> {
  const fork = hands.fork();
  const { world } = fork;
  const [left, right] = [world.rider.x - SIGHT.behind * TILE, (x + SIGHT.beyond) * TILE];
  world.things = world.things.filter(
    (thing) =>
      thing.species.kind === 'switch' ||
      (thing.species.kind !== 'tip' && thing.x > left && thing.x < right),
  );
  return fork;
}

function* stylesFor(step: Step, pauseTicks: number): Generator<Style> {
  const jumps = step.takeoff === undefined ? JUMPS.slice(0, 1) : JUMPS;
  const [first, last] = step.isHurried ? [0, REACTION_TICKS] : [pauseTicks, LONGEST_WAIT];
  for (let waitTicks = first; waitTicks <= last; waitTicks += REACTION_TICKS) {
    for (const jump of jumps) yield { ...jump, waitTicks };
  }
  if (first > 0) for (const jump of jumps) yield { ...jump, waitTicks: 0 };
}

/** The first style that works with each of `slips`, or else the one that works with most. */
export function bestStyle(
  hands: Hands<PizzaWorld>,
  route: Route,
  index: number,
  pauseTicks: number,
  slips: readonly number[],
): Style {
  const step = route[index] as Step;
  const start = forkUpTo(hands, step.to.x);
  const works = (style: Style, slip: number): boolean => {
    const fork = start.fork();
    if (ride(fork, step, style, slip) !== 'arrived') return false;
    return route[index + 1]?.isHurried !== false || canRest(fork, 2 * REACTION_TICKS);
  };
  let best: { style: Style; passed: number } | undefined;
  for (const style of stylesFor(step, pauseTicks)) {
    const failed = slips.findIndex((slip) => !works(style, slip));
    if (failed < 0) return style;
    if (failed > (best?.passed ?? -1)) best = { style, passed: failed };
    // Waiting will not make it any safer, unless something near is moving.
    if (best?.passed && style.waitTicks > best.style.waitTicks + 5 * REACTION_TICKS) break;
  }
  return (best as { style: Style }).style;
}

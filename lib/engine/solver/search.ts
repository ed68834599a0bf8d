/** What the ways of searching share. */

import type { Game, Guide } from '../game';
import { record, type Hold } from '../input';
import type { LevelInfo } from '../level';
import type { World } from '../world';

/** No input is held for less, so that a found route is one that hands could play. */
export const SHORTEST_HOLD_TICKS = 6;

export interface Search<W extends World> {
  readonly game: Game<LevelInfo, W>;
  readonly guide: Guide<W>;
  readonly start: W;
  readonly isGoal: (world: W) => boolean;
  readonly mostJumps: number;
}

export interface Progress {
  readonly explored: number;
  /** From 0 to 1: how much of the first estimate the best route so far has worked off. */
  readonly fraction: number;
}

export type Solving = Generator<Progress, Hold[] | null>;

/** The last hold of a route. The first step of all has no parent, and is no part of it. */
export interface Step extends Hold {
  readonly parent: Step | null;
}

export function routeTo(end: Step): Hold[] {
  const steps: Step[] = [];
  for (let step = end; step.parent; step = step.parent) steps.push(step);
  const holds: Hold[] = [];
  for (const { input, ticks } of steps.reverse()) record(holds, input, ticks);
  return holds;
}

import { rankedSeed } from '@/lib/engine/course';
import { play } from '@/lib/engine/run';
import { solve } from '@/lib/engine/solver';
import { windows } from '@/lib/games/windows';

/** The positions to explore on levels whose route the usual budget does not find. */
export const LARGER_BUDGETS = {
  '15-behind-you': 100_000,
  '22-surfs-up': 50_000,
  '25-paperweight': 100_000,
  '26-forklift': 100_000,
  '28-bookends': 250_000,
};

export const worldAfter = (course, holds) =>
  play(windows, windows.start(course, { seed: rankedSeed(course) }), holds);

/** Searches on from `opening` for a win in at most `jumps`. Gives the whole route, or null. */
export function routeWithin(course, jumps, { opening = [], budget }) {
  const game = { ...windows, start: () => worldAfter(course, opening) };
  const search = solve(game, course, rankedSeed(course), jumps);
  let step = search.next();
  while (!step.done && step.value.explored < budget) step = search.next();
  return step.done && step.value ? [...opening, ...step.value] : null;
}

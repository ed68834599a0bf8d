import { record, type Hold } from '../input';
import { play } from '../run';
import type { World } from '../world';
import { SHORTEST_HOLD_TICKS, type Search, type Solving } from './search';

/** The most holds in a row that are cut out at once. */
const LONGEST_CUT = 4;

/** Cuts from a winning route whatever it can do without, and never lets it take more jumps. */
export function* shorten<W extends World>(
  { game, start, isGoal }: Search<W>,
  route: Hold[],
  explored: number,
): Solving {
  let holds = route;
  let { jumps } = game.status(play(game, game.copy(start), holds));
  const before = game.copy(start);
  for (let place = 0; place < holds.length;) {
    const rest = holds.slice(place);
    const [hold, ...after] = rest as [Hold, ...Hold[]];
    const briefer = { ...hold, ticks: hold.ticks - SHORTEST_HOLD_TICKS };
    const cuts = Array.from({ length: LONGEST_CUT }, (_, count) => rest.slice(LONGEST_CUT - count));
    const better = (briefer.ticks > 0 ? [...cuts, [briefer, ...after]] : cuts).find((cut) => {
      const world = play(game, game.copy(before), cut);
      if (!isGoal(world) || game.status(world).jumps > jumps) return false;
      ({ jumps } = game.status(world));
      return true;
    });
    if (better) holds = [...holds.slice(0, place), ...better];
    else play(game, before, holds.slice(place, ++place));
    yield { explored, fraction: 1 };
  }
  const merged: Hold[] = [];
  for (const { input, ticks } of holds) record(merged, input, ticks);
  return merged;
}

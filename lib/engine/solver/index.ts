import type { Course } from '../course';
import type { SolvableGame } from '../game';
import type { LevelInfo } from '../level';
import type { World } from '../world';
import { beamSearch } from './beam';
import { bestFirst } from './best-first';
import type { Solving } from './search';
import { survey } from './survey';

export { SHORTEST_HOLD_TICKS, type Progress } from './search';

/**
 * Searches for inputs that win a course, over copies of its world. It yields now and then, so that
 * the caller owns the clock and may stop it. It returns null when nothing is left to try, which means
 * "not found": its moves are coarser than a player's. No route that it tries takes more than `mostJumps`.
 */
export function* solve<Level extends LevelInfo, W extends World>(
  game: SolvableGame<Level, W>,
  course: Course<Level>,
  seed: number,
  mostJumps = Infinity,
): Solving {
  const guide = game.guide(course);
  const isGoal = guide.isGoal ?? ((world: W): boolean => world.outcome === 'won');
  const search = { game, guide, start: game.start(course, { seed }), isGoal, mostJumps };
  if (guide.search === 'survey') return yield* survey(search);
  return yield* guide.search === 'beam' ? beamSearch(search) : bestFirst(search);
}

/** Searches for a win off the main thread. It is cancelled by being terminated. */

import { rankedSeed, readCourse, type Course } from '@/lib/engine/course';
import type { SolvableGame } from '@/lib/engine/game';
import { solve } from '@/lib/engine/solver';
import { loadGame } from '@/lib/games';
import type { SolverRequest, SolverReport } from './solving';

const REPORT_EVERY_MS = 150;

const report = (message: SolverReport): void => postMessage(message);

function warningsOf(game: SolvableGame, course: Course): string[] {
  return (game.review?.(course) ?? []).map(({ levelIndex, message }) =>
    course.campaign ? `${course.levels[levelIndex]?.level.name}: ${message}` : message,
  );
}

async function search({ game: id, files, pack, seconds }: SolverRequest): Promise<SolverReport> {
  const game = await loadGame(id);
  if (game.review && pack)
    report({ type: 'reviewed', warnings: warningsOf(game, readCourse(game, pack)) });
  const course = readCourse(game, files);
  const steps = solve(game, course, rankedSeed(course));
  const began = performance.now();
  for (let reported = 0; ;) {
    const { done, value } = steps.next();
    if (done) return value ? { type: 'found', route: value } : { type: 'notFound', timeUp: false };
    const elapsed = performance.now() - began;
    if (elapsed > seconds * 1000) return { type: 'notFound', timeUp: true };
    if (elapsed - reported < REPORT_EVERY_MS) continue;
    reported = elapsed;
    report({ type: 'searching', ...value });
  }
}

addEventListener('message', ({ data }: MessageEvent<SolverRequest>) => {
  search(data).then(report, (error: unknown) => report({ type: 'failed', cause: String(error) }));
});

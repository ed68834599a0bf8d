import { listingOf } from '@/lib/api/catalogue';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import type { LocalRun } from '@/lib/browser/saves/local-run';
import { readCourse, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Replay } from '@/lib/engine/replay';

/** Some files, and whether their maker has shown that they can be won. */
export interface Proof {
  readonly course: Course;
  /** The maker's unassisted wins, best first. */
  readonly wins: readonly LocalRun[];
  /** It carries the level, and the best win if there is one. */
  readonly replay: Replay;
}

export const isProving = ({ won, assist }: LocalRun): boolean => won && !assist;

/** Wins are kept by the level's hash, so they outlast a reload and any edit that leaves play alone. */
export function proofOf(game: Game, files: Files): Proof {
  const course = readCourse(game, files);
  const board = new LocalBoard(game.about.id, listingOf(game, CUSTOM_ID, course, files));
  const wins = board.runs.read().filter(isProving);
  return {
    course,
    wins,
    replay: { ...board.replayOf(wins[0] ?? { inputs: '', ticks: 0 }), files },
  };
}

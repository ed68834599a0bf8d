import type { SolvableGame } from '@/lib/engine/game';
import type { Level } from './format/level';
import { playable } from './playable';
import { guideFor } from './solver';
import type { RunnerWorld } from './world';

export const runner: SolvableGame<Level, RunnerWorld> = {
  ...playable,
  guide: guideFor,
};

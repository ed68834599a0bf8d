import type { SolvableGame } from '@/lib/engine/game';
import type { Level } from './format/level';
import { playable } from './playable';
import { guideFor } from './solver';
import { raidGuideFor } from './solver/raid';
import type { InvadersWorld } from './world';

export const invaders: SolvableGame<Level, InvadersWorld> = {
  ...playable,
  guide: (course) =>
    course.levels.some(({ level }) => level.waves.length > 0)
      ? raidGuideFor(playable, course)
      : guideFor(playable, course),
};

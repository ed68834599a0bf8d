import type { SolvableGame } from '@/lib/engine/game';
import type { Dungeon } from './level/dungeon';
import { playable } from './playable';
import { review } from './search/review';
import { guideFor } from './solver';
import type { GiseldaWorld } from './world';

export const giselda: SolvableGame<Dungeon, GiseldaWorld> = {
  ...playable,
  guide: (course) => guideFor(playable, course),
  review,
};

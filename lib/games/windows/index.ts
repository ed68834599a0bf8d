import type { SolvableGame } from '@/lib/engine/game';
import type { Level } from './format/level';
import { playable } from './playable';
import { guideFor } from './solver';
import type { WindowsWorld } from './world';

export const windows: SolvableGame<Level, WindowsWorld> = {
  ...playable,
  guide: guideFor,
};

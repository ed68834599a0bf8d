import type { SolvableGame } from '@/lib/engine/game';
import type { PizzaMap } from './level/map';
import { playable } from './playable';
import { guideFor } from './solver';
import type { PizzaWorld } from './world';

export const pizza: SolvableGame<PizzaMap, PizzaWorld> = {
  ...playable,
  guide: guideFor,
};

import { use } from 'react';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import { WORLDS, worldsOf } from '.';

/** Suspends until a map can be drawn. */
export function useArtOf(map: PizzaMap): void {
  for (const theme of worldsOf(map)) use(WORLDS.load(theme));
}

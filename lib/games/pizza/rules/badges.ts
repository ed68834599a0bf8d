import type { Course } from '@/lib/engine/course';
import type { Badges } from '@/lib/engine/game';
import type { PizzaMap } from '../level/map';
import type { PizzaWorld } from '../world';
import { terrainOf } from './maps';

const GOLDEN_SLICE = 'golden-slice';
const ALL_TIPS = 'all-tips';

/** A map that is played alone offers a badge for each of the two things that it has. */
function offeredBy({ campaign, levels: [{ level }] }: Course<PizzaMap>): string[] {
  if (campaign) return [];
  const terrain = terrainOf(level);
  return [
    ...(terrain.countOf('golden') > 0 ? [GOLDEN_SLICE] : []),
    ...(terrain.countOf('tip') > 0 ? [ALL_TIPS] : []),
  ];
}

export const BADGES: Badges<PizzaMap, PizzaWorld> = {
  offeredBy,
  earnedIn: ({ course, terrain, goldenSlices, tips }) =>
    offeredBy(course).filter((badge) =>
      badge === GOLDEN_SLICE ? goldenSlices > 0 : tips === terrain.countOf('tip'),
    ),
};

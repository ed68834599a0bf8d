import type { Course } from '@/lib/engine/course';
import { LEVEL_WORTH, type Meter } from '@/lib/engine/meter';
import { bossHealth, isBoss, isRoused } from './entities/boss';
import type { PizzaMap } from './level/map';
import { routeFor } from './solver/route';
import type { PizzaWorld } from './world';

/** By the way that is left to go, and in a fight by the boss's wounds. */
export function meterFor(course: Course<PizzaMap>): Meter<PizzaWorld> {
  const ticksToGo = routeFor(course);
  return {
    read(world) {
      const boss = world.things.find(isBoss);
      const health = boss ? bossHealth(boss) : 0;
      const left = health + (boss && isRoused(boss) ? 0 : Math.round(ticksToGo(world)));
      return Number.isFinite(left) ? world.levelIndex * LEVEL_WORTH - left : undefined;
    },
  };
}

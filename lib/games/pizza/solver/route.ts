import { centreX, centreY } from '@/lib/engine/collision';
import type { Course } from '@/lib/engine/course';
import { clamp } from '@/lib/engine/numbers';
import { isBossKind } from '../level/features';
import type { PizzaMap } from '../level/map';
import { terrainOf } from '../rules/maps';
import { TILE } from '../tuning';
import type { PizzaWorld } from '../world';
import { cellIndex } from '../world/body';
import { Ground } from '../world/terrain';
import { ticksToGoal } from './distances';

/** Gives roughly how many ticks the rider is from the map's exit or boss, or `Infinity`. */
export function routeFor(course: Course<PizzaMap>): (world: PizzaWorld) => number {
  const fields = course.levels.map(({ level }) => {
    const terrain = terrainOf(level);
    const bosses = terrain.spots.filter(({ kind }) => isBossKind(kind));
    return ticksToGoal(terrain, [...terrain.cellsOf(Ground.exitOn), ...bosses]);
  });

  return ({ rider: body, terrain: { map }, levelIndex }) => {
    const row = clamp(cellIndex(centreY(body)), 0, map.height - 1);
    const ticksAt = (column: number): number =>
      fields[levelIndex]?.[row * map.width + clamp(column, 0, map.width - 1)] ?? Infinity;
    const column = cellIndex(centreX(body));
    const offset = centreX(body) / TILE - column - 0.5;
    const [here, beside] = [ticksAt(column), ticksAt(column + Math.sign(offset))];
    // Blending the two makes every step count, so a pause within one cell is not free.
    return Number.isFinite(beside - here) ? here + (beside - here) * Math.abs(offset) : here;
  };
}

/** All that differs between Giselda's rules versions. */

import type { Box } from '@/lib/engine/collision';
import type { RulesChange } from '@/lib/engine/versions';
import type { Dungeon } from '../level/dungeon';
import type { GiseldaWorld } from '../world';
import { anyFreeFloor, floorWithinWalk } from './arrival';
import { mayArriveThroughWall } from './arrival-check';

/** Version 2: a block on the hero's doorway no longer puts him through a wall. */
export const RULES_CHANGES: readonly RulesChange<Dungeon>[] = [
  { version: 2, affects: mayArriveThroughWall },
];

export function entranceAt(world: GiseldaWorld, doorway: Box): Box {
  return (world.course.rules >= 2 ? floorWithinWalk : anyFreeFloor)(world, doorway);
}

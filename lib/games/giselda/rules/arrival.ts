/** Where the hero stands when a block has gone back to the doorway that he comes in by. */

import { overlaps, touches, type Box } from '@/lib/engine/collision';
import { groundOf } from '../entities/puzzles';
import type { GiseldaWorld } from '../world';
import { nearestClear, nearestWhere } from '../world/ground';
import { Walkable } from '../world/walkable';

/** The nearest free floor, even if a wall is in the way. */
export function anyFreeFloor({ ground }: GiseldaWorld, doorway: Box): Box {
  return nearestClear(ground.walker, doorway) ?? doorway;
}

/** The nearest free floor that he could have walked to. If there is none, the block stays away. */
export function floorWithinWalk(world: GiseldaWorld, doorway: Box): Box {
  const { room, doors, pegs, ground } = world;
  if (!touches(ground.walker, doorway)) return doorway;
  const walkable = new Walkable(groundOf({ room, doors, pegs, blocks: [] }).walker, doorway);
  const free = nearestWhere((box) => walkable.has(box) && !touches(ground.walker, box), doorway);
  if (free) return free;
  world.blocks = world.blocks.filter((block) => !overlaps(block, doorway));
  world.ground = groundOf(world);
  return doorway;
}

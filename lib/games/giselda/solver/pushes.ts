import { is } from '@/lib/engine/behaviour';
import { touches, type Box } from '@/lib/engine/collision';
import { cellsUnder } from '../world/ground';
import { covers, pushed } from '../entities/puzzles';
import { ahead, DIRECTIONS, WAYS } from '../world/space';
import type { Block, GiseldaWorld } from '../world';
import { placeOf } from './footing';

export interface PushPlan {
  readonly pushes: number;
  /** Where the hero stands for the first of them. */
  readonly stance: Box;
}

/** The fewest pushes that put a block on a free plate, if the hero can always get behind it. */
export function planPushes(
  { room, blocks, switches }: GiseldaWorld,
  block: Block,
): PushPlan | null {
  const plates = switches.filter((each) => each.kind === 'plate' && is(each, 'off'));
  const ground = room.ground.walled(
    blocks.flatMap((other) => (other === block ? [] : cellsUnder(other.goal))),
  );
  const seen = new Set([placeOf(block.goal)]);
  const queue: { box: Box; pushes: number; stance?: Box }[] = [{ box: block.goal, pushes: 0 }];
  for (const { box, pushes, stance } of queue) {
    if (plates.some((plate) => covers(box, plate))) return { pushes, stance: stance ?? box };
    for (const direction of DIRECTIONS) {
      const { axis, opposite } = WAYS[direction];
      const behind = ahead(box, opposite, axis === 'x' ? box.width : box.height);
      const next = pushed(ground, box, direction);
      if (!next || seen.has(placeOf(next)) || touches(ground.walker, behind)) continue;
      seen.add(placeOf(next));
      queue.push({ box: next, pushes: pushes + 1, stance: stance ?? behind });
    }
  }
  return null;
}

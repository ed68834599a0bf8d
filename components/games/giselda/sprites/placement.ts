/** Helpers that place art at an entity's position. */

import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf, type Entity } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { CELL } from '@/lib/games/giselda/world/space';
import { GLYPH } from '../art/font';
import { frameOf, print } from '../art/print';
import type { Drawing } from '../art/things';
import { footOf } from '../layout';

export const STEP_TICKS = 6;
/** Nothing blinks faster than this allows: under three times a second. */
export const BLINK_TICKS = 12;

export const play = ({ frames, inks }: Drawing, step: number): Art =>
  print(frameOf(frames, step), inks);
export const once = <Frame>(frames: readonly Frame[], step: number): Frame =>
  frameOf(frames, Math.min(step, frames.length - 1));

/** Art of any size, centred on a box. */
export function spriteAt(id: Sprite['id'], entity: string, box: Box | Entity, art: Art): Sprite {
  const { x, y } = footOf(box);
  const state = 'chartState' in box ? stateOf(box) : 'shown';
  return {
    id,
    entity,
    state,
    art,
    x,
    y: y + (art.height - (box.height / CELL) * GLYPH.height) / 2,
  };
}

export function above(sprite: Sprite, entity: string, art: Art): Sprite {
  return {
    ...sprite,
    id: `${entity} ${sprite.id}`,
    entity,
    art,
    y: sprite.y - sprite.art.height,
    opacity: 1,
  };
}

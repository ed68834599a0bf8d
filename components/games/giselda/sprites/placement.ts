/** Helpers that place art at an entity's position. */

import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf, type Entity } from '@/lib/engine/behaviour';
import type { Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { CELL, COLUMNS, PIXEL, ROWS } from '@/lib/games/giselda/level/space';
import { GLYPH } from '../art/font';
import { frameOf, INK, Page, print, type Finish } from '../art/print';
import type { Drawing } from '../art/things';
import { AREA, footOf } from '../layout';

export const STEP_TICKS = 6;
/** Nothing blinks faster than this allows: under three times a second. */
export const BLINK_TICKS = 12;

export const play = ({ frames, inks }: Drawing, step: number, finish?: Finish): Art =>
  print(frameOf(frames, step), inks, finish);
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

export const WHOLE_AREA: Box = { x: 0, y: 0, width: COLUMNS * CELL, height: ROWS * CELL };

const wordsIn = lazy((ink: string) =>
  lazy((text: string) =>
    new Page(text.length, 1).clear(INK.black).write(0, 0, [text], [ink]).toArt(),
  ),
);

/** Words on black, centred on a box and kept inside the area. */
export function labelAt(id: string, box: Box, text: string, ink: string): Sprite {
  const art = wordsIn(ink)(text);
  const { x, y, ...sprite } = spriteAt(id, 'label', box, art);
  return {
    ...sprite,
    x: clamp(x, art.width / 2, AREA.width - art.width / 2),
    y: clamp(y, art.height, AREA.height),
  };
}

/** A label that would cross the hero goes under his feet, or at the area's edge over his head. */
export function clearOf(hero: Box, label: Sprite): Sprite {
  const foot = footOf(hero);
  const head = footOf({ ...hero, height: 0 }).y;
  const { width, height } = label.art;
  const isBeside = 2 * Math.abs(label.x - foot.x) >= width + hero.width / PIXEL.x;
  if (isBeside || label.y <= head || label.y - height >= foot.y) return label;
  return { ...label, y: foot.y + height <= AREA.height ? foot.y + height : head };
}

/** The row of cells just under a box, with a little space between. */
export const rowUnder = ({ x, y, width, height }: Box): Box => ({
  x,
  y: y + height + CELL,
  width,
  height: CELL,
});

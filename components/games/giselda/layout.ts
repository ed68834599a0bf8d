import type { Focus } from '@/components/stage/camera';
import type { Framing, Point, Size } from '@/components/stage/viewport';
import { is, ticksInState } from '@/lib/engine/behaviour';
import { centreX, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { COLUMNS, PIXEL, ROWS, WAYS } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { CROSSING_TICKS } from '@/machines/games/giselda/hero';
import { GLYPH } from './art/font';

export const AREA = { width: COLUMNS * GLYPH.width, height: ROWS * GLYPH.height };
/** The panel is three boxes of this many columns, one over another or side by side. */
export const BOX = { columns: 25, rows: 16 };

export interface Layout extends Framing {
  /** The top left corner of the panel, and of each of its boxes within it. */
  readonly panel: Point;
  readonly boxes: readonly Point[];
}

function layOut(width: number, height: number, panel: Point, step: Point): Layout {
  const bounds = { width, height };
  const boxes = [0, 1, 2].map((index) => ({
    x: index * step.x * GLYPH.width,
    y: index * step.y * GLYPH.height,
  }));
  return { bounds, view: bounds, panel, boxes };
}

export const BESIDE = layOut(
  AREA.width + BOX.columns * GLYPH.width,
  AREA.height,
  { x: AREA.width, y: 0 },
  { x: 0, y: BOX.rows + 1 },
);
const BELOW = layOut(
  AREA.width,
  AREA.height + BOX.rows * GLYPH.height,
  { x: 0, y: AREA.height },
  { x: BOX.columns + 2, y: 0 },
);

/** The HUD of a phone, across the bottom of the view. */
export const STRIP = { columns: 50, rows: 8 };

/** A phone shows the part of the area that is round the hero, over the strip. */
export const HANDHELD: Framing = {
  bounds: { width: AREA.width, height: AREA.height + STRIP.rows * GLYPH.height },
  view: { width: AREA.width, height: AREA.height + STRIP.rows * GLYPH.height },
  closest: { width: STRIP.columns * GLYPH.width, height: 560 },
  legibleScale: 0.75,
};

export const hasPanel = (framing: Framing): framing is Layout => 'panel' in framing;

/** A screen too small for words shows part of the area, round the hero, and no panel. */
export const CLOSE_UP: Framing = { bounds: AREA, view: { width: 480, height: 360 } };

/** Below this aspect ratio, the panel goes under the area. */
const LEAST_WIDE_ASPECT = 1.15;
/** In CSS pixels. A lower box, such as a cabinet's in the hall, shows a close-up. */
const LEAST_HUD_HEIGHT = 200;
/** Below this scale, a whole area and its panel are too small to read. */
const LEAST_WHOLE_SCALE = 0.62;

export function framingFor(box: Size): Framing {
  if (box.height < LEAST_HUD_HEIGHT) return CLOSE_UP;
  const whole = box.width < box.height * LEAST_WIDE_ASPECT ? BELOW : BESIDE;
  const scale = Math.min(box.width / whole.bounds.width, box.height / whole.bounds.height);
  return scale < LEAST_WHOLE_SCALE ? HANDHELD : whole;
}

/** Where a sprite stands: the bottom centre of a box, in pixels. */
export const footOf = (box: Box): Point => ({
  x: centreX(box) / PIXEL.x,
  y: (box.y + box.height) / PIXEL.y,
});

/** It is below the hero, so that he is in the middle of what the strip leaves. */
function focusOn(hero: Box): Focus {
  const { x, y } = footOf(hero);
  return { x, y: y + 2 * GLYPH.height, lead: 0 };
}

/** In pixels. The camera trails what goes up or down by about this much, so it aims that far ahead. */
const VERTICAL_LEAD = 45;

export function focus({ hero }: GiseldaWorld): Focus {
  const point = focusOn(hero);
  return { ...point, y: point.y + WAYS[hero.facing].y * VERTICAL_LEAD };
}

/** How much of the slide between two areas is still to come, from 1 to 0. */
export function slideLeft({ hero, tick }: GiseldaWorld, fraction = 0): number {
  if (!is(hero, 'crossing')) return 0;
  const left = Math.max(0, 1 - (ticksInState(hero, tick) + fraction) / CROSSING_TICKS);
  return left * left * (3 - 2 * left);
}

/** Where the last area lies, from the present one. */
export function lastAreaAt({ crossing }: GiseldaWorld): Point {
  const { x, y } = crossing ? WAYS[crossing.direction] : { x: 0, y: 0 };
  return { x: -x * AREA.width, y: -y * AREA.height };
}

/**
 * The view's top left corner, in the present area. As areas slide it goes from where it was in the
 * last one to where the camera is, so a camera that crosses the area meanwhile never drags it back.
 */
export function cornerOf(
  { camera, world, fraction }: { camera: Point; world: GiseldaWorld; fraction: number },
  { viewport, bounds }: { viewport: Size; bounds: Size },
): Point {
  const share = slideLeft(world, fraction);
  if (!world.crossing || share === 0) return camera;
  const { axis } = WAYS[world.crossing.direction];
  const side = axis === 'x' ? 'width' : 'height';
  const centred = focusOn(world.crossing.left)[axis] - viewport[side] / 2;
  const from = clamp(centred, 0, bounds[side] - viewport[side]) + lastAreaAt(world)[axis];
  return { ...camera, [axis]: camera[axis] + (from - camera[axis]) * share };
}

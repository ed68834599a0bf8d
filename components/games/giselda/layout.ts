import type { Framing, Point } from '@/components/stage/viewport';
import { centreX, type Box } from '@/lib/engine/collision';
import { COLUMNS, PIXEL, ROWS, WAYS } from '@/lib/games/giselda/space';
import { ageOf, has, type GiseldaWorld } from '@/lib/games/giselda/world';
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
export const BELOW = layOut(
  AREA.width,
  AREA.height + BOX.rows * GLYPH.height,
  { x: 0, y: AREA.height },
  { x: BOX.columns + 2, y: 0 },
);

/** A screen too small for words shows part of the area, round the hero, and no panel. */
export const CLOSE_UP: Framing = { bounds: AREA, view: { width: 480, height: 360 } };

/** Where a sprite stands: the bottom centre of a box, in pixels. */
export const footOf = (box: Box): Point => ({
  x: centreX(box) / PIXEL.x,
  y: (box.y + box.height) / PIXEL.y,
});

/** How much of the slide between two areas is still to come, from 1 to 0. */
export function slideLeft({ hero, tick }: GiseldaWorld, fraction = 0): number {
  if (!has(hero, 'crossing')) return 0;
  const left = Math.max(0, 1 - (ageOf(hero, tick) + fraction) / CROSSING_TICKS);
  return left * left * (3 - 2 * left);
}

/** Where the last area lies, from the present one. */
export function lastAreaAt({ crossing }: GiseldaWorld): Point {
  const { x, y } = crossing ? WAYS[crossing.direction] : { x: 0, y: 0 };
  return { x: -x * AREA.width, y: -y * AREA.height };
}

import { GLYPH, textWidth, wrapText } from '@/components/stage/glyphs';
import type { Point } from '@/components/stage/viewport';
import type { Say } from '@/lib/browser/input/lessons';
import { touches, type Box, type CellTest } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { tileAt, type PizzaMap } from '@/lib/games/pizza/level/map';
import { TILE_PIXELS } from '@/lib/games/pizza/tuning';

export const LINE_HEIGHT = GLYPH.height + 3;
export const PADDING = 4;

const COLUMNS = 16;
const MOST_LINES = 6;
const BURIED_DEPTH = 15;
const RAISED_HEIGHT = 40;

/** A sign's words and the box round them, in pixels. */
export interface Caption extends Box {
  readonly lines: readonly string[];
  /** The foot of the signpost. */
  readonly post: Point;
}

/** The words keep out of the rider's way: in the ground where it is thick, else overhead. */
function captionAt(map: PizzaMap, post: Point, text: string): Caption {
  const lines = wrapText(text, COLUMNS).slice(0, MOST_LINES);
  const width = Math.max(0, ...lines.map(textWidth)) + 2 * PADDING;
  const height = (lines.length - 1) * LINE_HEIGHT + GLYPH.height + 2 * PADDING;
  const x = clamp(post.x - (width >> 1), 2, map.width * TILE_PIXELS - width - 2);
  const open: CellTest = {
    size: TILE_PIXELS,
    has: (column, row) => tileAt(map, column, row)?.kind !== 'solid',
  };
  const buried = !touches(open, { x, y: post.y, width, height: height + BURIED_DEPTH });
  const y = buried ? post.y + BURIED_DEPTH : Math.max(0, post.y - height - RAISED_HEIGHT);
  return { x, y, width, height, lines, post };
}

export function captionsOf(map: PizzaMap, say: Say = String): Caption[] {
  return map.grid.flatMap((symbols, row) =>
    symbols.flatMap((_, column) => {
      const tile = tileAt(map, column, row);
      const post = { x: (column + 0.5) * TILE_PIXELS, y: (row + 1) * TILE_PIXELS };
      return tile?.kind === 'sign' ? captionAt(map, post, say(tile.text)) : [];
    }),
  );
}

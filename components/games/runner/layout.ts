import { GLYPH, wrapText } from '@/components/stage/glyphs';
import type { Framing, Point, Size } from '@/components/stage/viewport';
import { clamp } from '@/lib/engine/numbers';
import type { Level } from '@/lib/games/runner/format/level';
import { TILE } from './art/schemes';

/** The thickness of the steel round the grid. */
export const RIM = 4;
export const LINE_HEIGHT = 10;
/** The side of a cell on the minimap. */
export const MINIMAP_CELL = 3;

/** The least width of the scene under a HUD of one row and of two, and that HUD's height. */
const WIDE = { width: 456, header: 18 };
const COMPACT = { width: 256, header: 30 };
const HINT_MARGIN = 4;
const MOST_HINT_LINES = 3;
/** In cells: the largest grid that is shown whole. */
const WHOLE = { width: 42, height: 26 };
const SCROLLING_VIEW = { width: 520, height: 360 };
const CLOSEST_HEIGHT = 200;

/** Where a level's parts go. The scene has room for the HUD above the grid and the hint below. */
export interface Layout extends Framing {
  readonly compact: boolean;
  readonly grid: Point & Size;
  readonly header: number;
  readonly footer: number;
  readonly hint: readonly string[];
  /** How far down the footer the minimap is, if there is one. */
  readonly minimapTop: number | null;
}

/** An `upright` box, as on a phone, is narrow with height to spare. */
export type BoxShape = 'wide' | 'narrow' | 'upright';

/** A narrow grid takes the narrow HUD too, so that it can be drawn larger. */
export function layOut(level: Level, box: BoxShape): Layout {
  const narrowBox = box !== 'wide';
  const [width, height] = [level.width * TILE, level.height * TILE];
  const compact = narrowBox || width + 2 * RIM < WIDE.width;
  const { width: narrowest, header } = compact ? COMPACT : WIDE;
  const least = narrowBox ? narrowest : clamp(width + 2 * RIM, narrowest, WIDE.width);
  const columns = Math.floor((least - 2 * HINT_MARGIN) / GLYPH.advance);
  const hint = wrapText(level.hint || level.name, columns).slice(0, MOST_HINT_LINES);
  const words = Math.max(1, hint.length) * LINE_HEIGHT + 4;
  const whole = level.width <= WHOLE.width && level.height <= WHOLE.height;
  const minimapTop = box === 'upright' && whole && width > least ? words : null;
  const footer = words + (minimapTop === null ? 0 : level.height * MINIMAP_CELL + 2);
  const bounds = {
    width: Math.max(least, width + 2 * RIM),
    height: header + height + 2 * RIM + footer,
  };
  const view = {
    width: whole ? bounds.width : Math.min(bounds.width, SCROLLING_VIEW.width),
    height: whole ? bounds.height : Math.min(bounds.height, SCROLLING_VIEW.height),
  };
  const closest = { width: least, height: Math.min(bounds.height, CLOSEST_HEIGHT) };
  const grid = { x: (bounds.width - width) / 2, y: header + RIM, width, height };
  return { bounds, view, closest, compact, grid, header, footer, hint, minimapTop };
}

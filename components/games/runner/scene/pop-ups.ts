import type { Point, Size } from '@/components/stage/viewport';
import { textWidth } from '@/components/stage/glyphs';
import { clamp } from '@/lib/engine/numbers';
import type { Cue } from '@/lib/engine/world';
import { PIXEL } from '../sprites';
import { POP_UPS } from './effects';

/** How far above its cue a pop-up ends, in pixels, before its own `drop`. */
export const POP_UP_CLIMB = 26;
/** From a cell's centre to just under its floor, in pixels. */
const BELOW_CELL = 10;

/** The room that a cue's words need to each side of it and above it, in the world's units. */
function roomFor({ type, value }: Cue): Point {
  const popUp = POP_UPS[type]?.popUp;
  if (!popUp) return { x: 0, y: 0 };
  const across = Math.ceil(textWidth(popUp.text ?? String(value)) / 2);
  return { x: across * PIXEL, y: (POP_UP_CLIMB - (popUp.drop ?? 0)) * PIXEL };
}

/**
 * Moves one frame's cues so that their words fit the grid. Those with no room above their cell go
 * below it, clear of the runner. Stacked words stay stacked.
 */
export function keptOnGrid(cues: readonly Cue[], grid: Size): Cue[] {
  const headroom = Math.max(0, ...cues.map((cue) => roomFor(cue).y));
  return cues.map((cue) => {
    const side = roomFor(cue).x;
    const x = clamp(cue.x, side, Math.max(side, grid.width * PIXEL - side));
    return { ...cue, x, y: cue.y < headroom ? cue.y + headroom + BELOW_CELL * PIXEL : cue.y };
  });
}

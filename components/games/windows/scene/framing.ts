/** How much of the desk each size of screen shows. */

import type { Focus } from '@/components/stage/camera';
import type { Framing, Size } from '@/components/stage/viewport';
import { centreX, centreY } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { SUB, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { HOME, SCENE, scrollAreaOf } from './geometry';

export const WHOLE_DESK: Framing = { bounds: SCENE, view: SCENE };
/** A small screen shows only the part round the player, so that the player stays legible. */
export const LEGIBLE: Framing = {
  ...WHOLE_DESK,
  closest: { width: 480, height: 280 },
  legibleScale: 0.875,
};

/** In CSS pixels. A box that is wider shows most of the window anyway. */
const NARROW = 600;
/** A box that is this much taller than it is wide has room for two views. */
const TALL = 1.2;

/** A phone that is held upright shows the whole desk too, under its close-up. */
export const hasOverview = ({ width, height }: Size): boolean =>
  width < NARROW && height > width * TALL;

/** How far a small screen's view is drawn from the player toward the window's middle, up and down. */
const PULL = 0.4;

/** For a screen too small to show all of the desk: the player, and as much of the window as fits. */
export function focus({ player, window, layout: { level } }: WindowsWorld): Focus {
  const { view, area } = scrollAreaOf(level);
  const inView = (at: number, size: 'width' | 'height'): number =>
    (at - clamp(at - view[size] / 2, 0, area[size] - view[size])) * level.zoom;
  const x = inView(centreX(player) / SUB - area.x, 'width');
  const y = inView(centreY(player) / SUB - area.y, 'height');
  return {
    x: HOME.x + window.x + x,
    y: HOME.y + window.y + y + (WINDOW.height / 2 - y) * PULL,
    lead: WINDOW.width / 2 - x,
  };
}

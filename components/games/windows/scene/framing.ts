/** How much of the desk each size of screen shows. */

import type { Focus } from '@/components/stage/camera';
import type { Framing, Size } from '@/components/stage/viewport';
import { centreX, centreY } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { SUB, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { HOME, SCENE, scrollAreaOf } from '../geometry';

const LEGIBLE_SCALE = 0.875;

export const WHOLE_DESK: Framing = { bounds: SCENE, view: SCENE };
/** A small screen shows only the part round the player, so that the player stays legible. */
export const LEGIBLE: Framing = {
  ...WHOLE_DESK,
  closest: { width: 400, height: 240 },
  legibleScale: LEGIBLE_SCALE,
};

/** A puzzle's parts are far apart, so its overview takes most of the room, and leaves this strip. */
export const STRIP: Framing = { ...LEGIBLE, closest: { width: 400, height: 90 } };

/** In CSS pixels. A box that is wider shows most of the window anyway. */
const NARROW = 600;
/** In CSS pixels: the least height that leaves room for a close-up over the overview. */
const TALL = 300;

/** A phone that is held upright shows the whole desk too, under its close-up. */
export const hasOverview = ({ width, height }: Size): boolean => width < NARROW && height >= TALL;

/** In CSS pixels. A lower box, such as a cabinet's in the hall, has no room for a caption. */
const LEAST_CAPTION_HEIGHT = 240;

/** Whether the box is too small for the whole desk, so that a level's text may be out of sight. */
export const hasCaption = ({ width, height }: Size): boolean =>
  height >= LEAST_CAPTION_HEIGHT &&
  Math.min(width / SCENE.width, height / SCENE.height) < LEGIBLE_SCALE;

/** How far a small screen's view is drawn from the player toward the window's middle, up and down. */
const PULL = 0.4;

/** For a screen too small to show all of the desk: the player, and as much of the window as fits. */
export function focus({ player, window, layout: { level } }: WindowsWorld, pull = PULL): Focus {
  const { view, area } = scrollAreaOf(level);
  const inView = (at: number, size: 'width' | 'height'): number =>
    (at - clamp(at - view[size] / 2, 0, area[size] - view[size])) * level.zoom;
  const x = inView(centreX(player) / SUB - area.x, 'width');
  const y = inView(centreY(player) / SUB - area.y, 'height');
  return {
    x: HOME.x + window.x + x,
    y: HOME.y + window.y + y + (WINDOW.height / 2 - y) * pull,
    lead: WINDOW.width / 2 - x,
  };
}

/** A strip has no height to spare, so it keeps to the player. */
export const focusInStrip = (world: WindowsWorld): Focus => focus(world, 0.12);

/** Where things are in the scene, in desk pixels from its top left corner. */

import type { Point, Size } from '@/components/stage/viewport';
import {
  boundsOf,
  framedView,
  isBackdrop,
  isPinned,
  type Level,
} from '@/lib/games/windows/format/level';
import { DESK, TRAVEL, WINDOW } from '@/lib/games/windows/tuning';

export const MENU_HEIGHT = 30;
/** The window's frame, outside the 800 x 480 that shows the level. */
export const CHROME = { side: 4, title: 24 } as const;
const MARGIN = 4;

export const DESK_CORNER: Point = {
  x: MARGIN + CHROME.side,
  y: MENU_HEIGHT + MARGIN + CHROME.title,
};
export const SCENE = {
  width: DESK.width + 2 * DESK_CORNER.x,
  height: DESK_CORNER.y + DESK.height + CHROME.side + MARGIN,
} as const;
/** The top left of the level's view, with the window in the middle of the desk. */
export const HOME: Point = { x: DESK_CORNER.x + TRAVEL.x, y: DESK_CORNER.y + TRAVEL.y };

/** How far a camera may look past a level that it scrolls over, in level pixels. */
const SCROLL_MARGIN = 60;

interface ScrollArea {
  /** How much of the level the window shows. */
  readonly view: Size;
  /** What it may scroll over. A level that fits is centred. */
  readonly area: Point & Size;
  /** Whether one picture lies behind all of it. The camera then stops at that picture's edges. */
  readonly hasBackdrop: boolean;
}

const stretches = new WeakMap<Level, ScrollArea>();

export function scrollAreaOf(level: Level): ScrollArea {
  const stretch = stretches.get(level) ?? measure(level);
  stretches.set(level, stretch);
  return stretch;
}

function measure(level: Level): ScrollArea {
  const { zoom } = level;
  const elements = level.elements.filter((each) => !isPinned(each));
  const { left, top, right, bottom } = framedView(level) ?? boundsOf(elements);
  const view = { width: WINDOW.width / zoom, height: WINDOW.height / zoom };
  const hasBackdrop = elements.some((each) => isBackdrop(each, { left, top, right, bottom }));
  const span = (length: number, visible: number): number =>
    length <= visible ? visible : length + (hasBackdrop ? 0 : 2 * SCROLL_MARGIN);
  const [width, height] = [span(right - left, view.width), span(bottom - top, view.height)];
  return {
    view,
    hasBackdrop,
    area: { x: (left + right - width) / 2, y: (top + bottom - height) / 2, width, height },
  };
}

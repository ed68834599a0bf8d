import { centreOf, filling } from '@/lib/editor/games/windows/transform';
import {
  boundsOf,
  framedView,
  isPinned,
  type Level,
  type Sized,
} from '@/lib/games/windows/format/level';
import { WINDOW } from '@/lib/games/windows/tuning';

/** As much as the game's window shows at once, laid over its frame or else the middle of the level. */
export function windowFrame(level: Level): Sized {
  const { elements, zoom } = level;
  const framed = framedView(level);
  if (framed) return filling(framed);
  return {
    ...centreOf(boundsOf(elements.filter((each) => !isPinned(each)))),
    width: WINDOW.width / zoom,
    height: WINDOW.height / zoom,
  };
}

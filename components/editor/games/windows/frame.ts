import { centreOf } from '@/lib/editor/games/windows/transform';
import { boundsOf, type Level, type Sized } from '@/lib/games/windows/format/level';
import { WINDOW } from '@/lib/games/windows/tuning';

/** As much as the game's window shows at once, laid over the middle of the level. */
export function windowFrame({ elements, zoom }: Level): Sized {
  return {
    ...centreOf(boundsOf(elements)),
    width: WINDOW.width / zoom,
    height: WINDOW.height / zoom,
  };
}

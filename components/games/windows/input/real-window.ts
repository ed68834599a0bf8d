/** The browser's own window as the game's. Browsers send no event when it moves, so it is polled. */

import { createStore } from 'zustand/vanilla';
import type { Point } from '@/components/stage/viewport';

/** A larger move between two polls is the system snapping the window, not a drag. */
const LONGEST_MOVE = 120;

export const realWindow = createStore(() => ({ on: false }));

/** Returns a function that gives the window's movement, in CSS pixels, since it was last called. */
export function watchRealWindow(): () => Point {
  const look = (): Point & { size: string } => ({
    x: screenX,
    y: screenY,
    size: `${outerWidth} ${outerHeight}`,
  });
  let last = look();
  return () => {
    const [before, now] = [last, look()];
    last = now;
    const move = { x: now.x - before.x, y: now.y - before.y };
    const leapt = now.size !== before.size || Math.hypot(move.x, move.y) > LONGEST_MOVE;
    return leapt ? { x: 0, y: 0 } : move;
  };
}

import { use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { PadContext } from '@/components/stage/pad-context';
import { useRunStore } from '@/components/stage/run-context';
import { DRAG_CAP } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { realWindow, watchRealWindow } from './real-window';
import { DragLimiter } from './drag-limiter';

/**
 * Feeds every way of moving the window into the run's input: the pad's steering, the browser's own
 * window, and calls to the limiter that it returns. `scale` is CSS pixels to a desk pixel.
 */
export function useDrag(scale: number): DragLimiter {
  const hands = use(PadContext);
  const store = useRunStore<WindowsWorld>();
  const real = useStore(realWindow, ({ on }) => on);
  const [limiter] = useState(() => new DragLimiter());

  useEffect(() => {
    if (!hands?.ticking) return;
    const { pad } = hands;
    const realMove = real ? watchRealWindow() : () => ({ x: 0, y: 0 });
    // What was pulled while the run stood still must not throw the window.
    limiter.letGo();
    return pad.attach(() => {
      const { tilt, slid } = pad.takeSteering();
      const moved = realMove();
      const pull = (axis: 'x' | 'y'): number =>
        DRAG_CAP * tilt[axis] + (slid[axis] + moved[axis]) / scale;
      limiter.pull(pull('x'), pull('y'));
      const { x, y, width, height } = store.getState().world.window;
      return limiter.take({ x: x + width, y: y + height });
    });
  }, [hands, real, scale, store, limiter]);

  return limiter;
}

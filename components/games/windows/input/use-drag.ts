import { use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { PadContext } from '@/components/stage/pad-context';
import { useRunStore } from '@/components/stage/run-context';
import { DRAG_CAP } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { realWindow, watchRealWindow } from './real-window';
import { Tether } from './tether';

/**
 * Feeds every way of moving the window into the run's input: the pad's steering, the browser's own
 * window, and whatever pulls on the tether that it returns. `scale` is CSS pixels to a desk pixel.
 */
export function useDrag(scale: number): Tether {
  const pad = use(PadContext);
  const store = useRunStore<WindowsWorld>();
  const real = useStore(realWindow, ({ on }) => on);
  const [tether] = useState(() => new Tether());

  useEffect(() => {
    const realMove = real ? watchRealWindow() : () => ({ x: 0, y: 0 });
    tether.letGo();
    return pad?.attach(() => {
      const { tilt, slid } = pad.takeSteering();
      const moved = realMove();
      const pull = (axis: 'x' | 'y'): number =>
        DRAG_CAP * tilt[axis] + (slid[axis] + moved[axis]) / scale;
      tether.pull(pull('x'), pull('y'));
      return tether.take(store.getState().world.window);
    });
  }, [pad, real, scale, store, tether]);

  return tether;
}

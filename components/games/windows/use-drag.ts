import { use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { PadContext } from '@/components/stage/pad-context';
import { useRunStore } from '@/components/stage/run-context';
import type { Point } from '@/components/stage/viewport';
import { isForTheGame } from '@/lib/browser/input/keys';
import { useWindowEvent } from '@/lib/browser/use-window-event';
import { clamp } from '@/lib/engine/numbers';
import { DRAG_CAP } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { realWindow, watchRealWindow } from './real-window';
import { Tether } from './tether';

const KEYS: Readonly<Record<string, Point>> = {
  KeyW: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 },
  KeyS: { x: 0, y: 1 },
  KeyD: { x: 1, y: 0 },
};
const DEAD_ZONE = 0.2;

function rightStick(): Point {
  const axes = navigator.getGamepads?.().find((pad) => pad?.mapping === 'standard')?.axes ?? [];
  const [x = 0, y = 0] = axes.slice(2, 4).map((tilt) => (Math.abs(tilt) < DEAD_ZONE ? 0 : tilt));
  return { x, y };
}

/**
 * Feeds every way of moving the window into the run's input: keys, the right stick, the browser's own
 * window, and whatever pulls on the tether that it returns. `scale` is CSS pixels to a desk pixel.
 */
export function useDrag(scale: number): Tether {
  const pad = use(PadContext);
  const store = useRunStore<WindowsWorld>();
  const real = useStore(realWindow, ({ on }) => on);
  const [tether] = useState(() => new Tether());
  const [held] = useState(() => new Set<string>());

  useWindowEvent(
    'keydown',
    (event) => event.code in KEYS && isForTheGame(event) && held.add(event.code),
  );
  useWindowEvent('keyup', ({ code }) => held.delete(code));
  useWindowEvent('blur', () => held.clear());

  useEffect(() => {
    const realMove = real ? watchRealWindow() : () => ({ x: 0, y: 0 });
    tether.letGo();
    return pad?.attach(() => {
      const tilts = [rightStick(), ...[...held].flatMap((code) => KEYS[code] ?? [])];
      const speed = (axis: 'x' | 'y'): number =>
        DRAG_CAP *
        clamp(
          tilts.reduce((sum, tilt) => sum + tilt[axis], 0),
          -1,
          1,
        );
      const { x, y } = realMove();
      tether.pull(speed('x') + x / scale, speed('y') + y / scale);
      return tether.take(store.getState().world.window);
    });
  }, [pad, real, scale, store, tether, held]);

  return tether;
}

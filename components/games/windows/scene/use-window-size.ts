import { useState } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { useFrame } from '@/components/stage/stage-context';
import type { Size } from '@/components/stage/viewport';
import { WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';

/** The window's size between its last two ticks, so that its edges keep pace with what stands on them. */
export function useWindowSize(): Size {
  const [store] = useState(() => createStore<Size>(() => WINDOW));
  useFrame<WindowsWorld>(({ world: { window: now }, previous: { window: before }, fraction }) => {
    const along = (side: keyof Size): number =>
      Math.round(before[side] + (now[side] - before[side]) * fraction);
    const [size, shown] = [{ width: along('width'), height: along('height') }, store.getState()];
    if (size.width !== shown.width || size.height !== shown.height) store.setState(size);
  });
  return useStore(store);
}

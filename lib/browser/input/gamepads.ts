/** Every connected pad, as one. */

import { useEffect, useEffectEvent } from 'react';
import { createStore } from 'zustand/vanilla';
import type { PadButton, PadState } from './gamepad';

export const AT_REST: PadState = { down: new Set(), tilt: { x: 0, y: 0 } };

export const gamepads = createStore<PadState>(() => AT_REST);

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The API is absent, or a policy forbids it.
    return [];
  }
}

/** Hears each button go down and come up. */
export function usePadButtons(listener: (button: PadButton, isDown: boolean) => void): void {
  const handle = useEffectEvent(listener);
  useEffect(
    () =>
      gamepads.subscribe(({ down }, before) => {
        for (const button of before.down) if (!down.has(button)) handle(button, false);
        for (const button of down) if (!before.down.has(button)) handle(button, true);
      }),
    [],
  );
}

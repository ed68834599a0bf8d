/** Every connected pad, as one. */

import { useEffect, useEffectEvent } from 'react';
import { createStore } from 'zustand/vanilla';
import { noteDevice } from './device';
import { PadReader, type PadButton, type PadState } from './gamepad';

const AT_REST: PadState = { down: new Set(), tilt: { x: 0, y: 0 } };

export const gamepads = createStore<PadState>(() => AT_REST);

const readers = new Map<string, PadReader>();

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // The API is absent, or a policy forbids it.
    return [];
  }
}

export const hasGamepad = (): boolean => connected().length > 0;

/** Reads the pads, and publishes only a change. Browsers send no event for a button. */
export function pollGamepads(): void {
  const states = connected().map((pad) => {
    const name = `${pad.index} ${pad.id}`;
    const reader = readers.get(name) ?? new PadReader();
    readers.set(name, reader);
    return reader.read(pad);
  });
  const down = new Set(states.flatMap((state) => [...state.down]));
  const { tilt } = states.find((state) => state.tilt.x !== 0 || state.tilt.y !== 0) ?? AT_REST;
  const before = gamepads.getState();
  const pressed = [...down].some((button) => !before.down.has(button));
  if (pressed) noteDevice('gamepad');
  const tilted = tilt.x !== before.tilt.x || tilt.y !== before.tilt.y;
  if (pressed || tilted || down.size !== before.down.size) gamepads.setState({ down, tilt });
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

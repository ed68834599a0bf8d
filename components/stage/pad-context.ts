import { createContext } from 'react';
import type { ButtonPad } from '@/lib/browser/input/button-pad';

export interface Hands {
  readonly pad: ButtonPad;
  /** False during a banner or countdown, when a player may take hold but nothing moves yet. */
  readonly ticking: boolean;
}

/** For a game with controls of its own, such as dragging. It is null unless a person is playing. */
export const PadContext = createContext<Hands | null>(null);

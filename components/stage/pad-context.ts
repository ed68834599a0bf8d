import { createContext } from 'react';
import type { ButtonPad } from '@/lib/browser/input/button-pad';

/**
 * The pad of the run that a scene draws, for a game with controls of its own, such as dragging.
 * It is null unless a person is playing this very moment.
 */
export const PadContext = createContext<ButtonPad | null>(null);

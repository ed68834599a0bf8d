'use client';

import { useEffect } from 'react';
import { highContrast } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';

/** Tells the style sheets the player's contrast and motion. */
export function Appearance(): null {
  const steady = useReducedMotion();
  const stark = useSlot(highContrast);
  useEffect(() => {
    document.documentElement.toggleAttribute('data-reduced-motion', steady);
    document.documentElement.toggleAttribute('data-high-contrast', stark);
  }, [steady, stark]);
  return null;
}

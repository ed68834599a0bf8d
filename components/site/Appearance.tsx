'use client';

import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { highContrast } from '@/lib/browser/saves/profile';
import { useSlot } from '@/lib/browser/saves/slot';
import { useReducedMotion } from '@/lib/browser/use-reduced-motion';

const loadFeatures = async (): Promise<FeatureBundle> =>
  (await import('./motion-features')).default;

/** Applies the player's contrast and motion. `m` elements animate once the code for it has arrived. */
export function Appearance({ children }: { children: ReactNode }): ReactElement {
  const steady = useReducedMotion();
  const stark = useSlot(highContrast);
  useEffect(() => {
    document.documentElement.toggleAttribute('data-reduced-motion', steady);
    document.documentElement.toggleAttribute('data-high-contrast', stark);
  }, [steady, stark]);
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion={steady ? 'always' : 'never'}>{children}</MotionConfig>
    </LazyMotion>
  );
}

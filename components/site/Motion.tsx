'use client';

import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import type { ReactElement, ReactNode } from 'react';

const loadFeatures = async (): Promise<FeatureBundle> =>
  (await import('./motion-features')).default;

/** Lets `m` elements animate, once the code for it has arrived after the page. */
export function Motion({ children }: { children: ReactNode }): ReactElement {
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user">{children}</MotionConfig>
    </LazyMotion>
  );
}

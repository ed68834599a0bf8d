import { useAnimate } from 'framer-motion/mini';
import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';

/**
 * Springs an element in from a CSS transform, when it mounts and whenever `cue` changes. It uses
 * framer-motion's small build, since the whole one is a sixth of a play page's script.
 */
export function useEntrance<Target extends Element>(
  from: string,
  { duration = 0.35, bounce = 0.25, cue = '' } = {},
): RefObject<Target> {
  const [scope, animate] = useAnimate<Target>();
  const steady = useReducedMotion();
  const enter = useEffectEvent(() => {
    if (steady || !scope.current.animate) return;
    animate(
      scope.current,
      { transform: [from, 'none'] },
      { duration, ease: [0.3, 1 + 2 * bounce, 0.5, 1] },
    );
  });
  useLayoutEffect(() => enter(), [cue]);
  return scope;
}

import { useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import type { World } from '@/lib/engine/world';
import type { Focus } from './camera';
import { Director } from './director';
import { useRunStore } from './run-context';
import { StageContext } from './stage-context';
import styles from './stage.module.css';
import { useBoxSize } from './use-box-size';
import { fitViewport, type Framing } from './viewport';

interface Props<W> {
  /** A new object is a new scene, and the camera cuts to it. */
  readonly framing: Framing;
  /** What the camera follows, where the scene is larger than the view. */
  readonly focus?: (world: W) => Focus;
  /** A CSS background, behind every layer. */
  readonly background: string;
  /** Layers, the first at the back. */
  readonly children: ReactNode;
}

/** Fills its parent with a view onto a scene. */
export function Stage<W extends World>(props: Props<W>): ReactElement {
  const { framing, focus, background, children } = props;
  const store = useRunStore<W>();
  const steady = useReducedMotion();
  const holder = useRef<HTMLDivElement>(null);
  const box = useBoxSize(holder);

  const director = useMemo(() => {
    if (!box) return null;
    const viewport = fitViewport(box, devicePixelRatio, framing);
    return new Director(store, viewport, framing.bounds, focus, steady);
  }, [box, framing, store, focus, steady]);
  useLayoutEffect(() => director?.roll(), [director]);

  const { width = 0, height = 0, scale = 0 } = director?.viewport ?? {};
  return (
    <div ref={holder} className={styles.holder}>
      {director && (
        <div
          className={styles.stage}
          style={{ width: width * scale, height: height * scale, background }}
        >
          <StageContext value={director}>{children}</StageContext>
        </div>
      )}
    </div>
  );
}

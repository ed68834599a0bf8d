import { useLayoutEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import type { World } from '@/lib/engine/world';
import type { Focus } from './camera';
import { FrameSource } from './frame-source';
import { useRunStore } from './run-context';
import { StageContext } from './stage-context';
import styles from './stage.module.css';
import { useBoxSize } from './use-box-size';
import { fitViewport, type Framing } from './viewport';

interface Props<W> {
  /** Passing a new object starts a new scene, and the camera jumps to it. */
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

  const frames = useMemo(() => {
    if (!box) return null;
    const viewport = fitViewport(box, devicePixelRatio, framing);
    return new FrameSource(store, viewport, framing.bounds, focus, steady);
  }, [box, framing, store, focus, steady]);
  useLayoutEffect(() => frames?.start(), [frames]);

  const { width = 0, height = 0, scale = 0 } = frames?.viewport ?? {};
  return (
    <div ref={holder} className={styles.holder}>
      {frames && (
        <div
          className={styles.stage}
          style={{ width: width * scale, height: height * scale, background }}
        >
          <StageContext value={frames}>{children}</StageContext>
        </div>
      )}
    </div>
  );
}

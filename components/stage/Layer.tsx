import { useRef, type ReactElement, type ReactNode } from 'react';
import type { World } from '@/lib/engine/world';
import { useFrame, useStage, type Frame } from './stage-context';
import styles from './stage.module.css';
import { snap, type Point, type Size } from './viewport';

interface Props<W extends World> {
  /** The default is the whole scene. */
  readonly size?: Size;
  /** The point of the layer that is at the view's top left. The default is the camera's own. */
  readonly scroll?: (camera: Point, frame: Frame<W>) => Point;
  /** It is only scenery, which high contrast dims. */
  readonly distant?: boolean;
  /** A CSS background. An opaque one spares the browser from blending the layer with what is under it. */
  readonly background?: string;
  readonly children: ReactNode;
}

/** An SVG sheet of its own, in game pixels, that the camera moves. */
export function Layer<W extends World>(props: Props<W>): ReactElement {
  const { size, scroll, distant, background, children } = props;
  const { viewport, bounds } = useStage();
  const { width, height } = size ?? bounds;
  const sheet = useRef<HTMLDivElement>(null);
  const written = useRef('');

  useFrame<W>((frame) => {
    const { x, y } = scroll?.(frame.camera, frame) ?? frame.camera;
    const css = (length: number): string => `${-snap(length, viewport) * viewport.scale}px`;
    const transform = `translate(${css(x)},${css(y)})`;
    if (sheet.current && transform !== written.current) sheet.current.style.transform = transform;
    written.current = transform;
  });

  return (
    <div ref={sheet} className={styles.layer} data-distant={distant} style={{ background }}>
      <svg
        width={width * viewport.scale}
        height={height * viewport.scale}
        viewBox={`0 0 ${width} ${height}`}
        // Crisp edges would lose whole rows of pixels that are smaller than the device's.
        shapeRendering={viewport.density < 1 ? 'auto' : 'crispEdges'}
      >
        {children}
      </svg>
    </div>
  );
}

const FIXED = (): Point => ({ x: 0, y: 0 });

/** A layer across the top of the view, which stays put: the place for a HUD. */
export function Overlay(props: { height?: number; children: ReactNode }): ReactElement {
  const { width, height } = useStage().viewport;
  return (
    <Layer size={{ width, height: props.height ?? height }} scroll={FIXED}>
      {props.children}
    </Layer>
  );
}

import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useBoxSize } from '@/components/stage/use-box-size';
import { visibleBounds, type Bounds, type Camera, type View } from '@/lib/editor/camera';
import type { PointerHandler } from '@/lib/editor/pointer-handler';
import { clamp } from '@/lib/engine/numbers';
import styles from './Shell.module.css';
import { usePointers } from './use-pointers';

/** How far past each side of the surface the document is drawn, in pixels. */
const OVERSCAN = 320;
/** How long the camera rests before the document is drawn afresh, and sharp. */
const SETTLE_MS = 120;
const WHEEL = { pixelsPerDoubling: 360, pinchBoost: 5, mostPixels: 120, pixelsPerLine: 32 };

function covers(drawn: View, view: View): boolean {
  const [have, need] = [visibleBounds(drawn, OVERSCAN), visibleBounds(view)];
  return (
    have.left <= need.left &&
    have.top <= need.top &&
    have.right >= need.right &&
    have.bottom >= need.bottom &&
    view.scale < 2 * drawn.scale
  );
}

interface SheetProps {
  readonly camera: Camera;
  /** Draws what lies in `visible`, in the document's own units. */
  readonly children: (visible: Bounds, scale: number) => ReactNode;
}

/**
 * The document, in a composited layer somewhat larger than the surface. The camera slides that
 * layer about, so panning costs the same whatever is on it, until it runs out or comes to rest.
 */
export function Sheet({ camera, children }: SheetProps): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState(camera.view);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (view: View): void => {
      const zoom = view.scale / drawn.scale;
      const [x, y] = [view.x - drawn.x * zoom, view.y - drawn.y * zoom];
      layer.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${zoom})`);
      clearTimeout(timer);
      if (covers(drawn, view)) timer = setTimeout(() => setDrawn(view), SETTLE_MS);
      else setDrawn(view);
    };
    follow(camera.view);
    const unsubscribe = camera.store.subscribe(follow);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [camera, drawn]);

  const visible = useMemo(() => visibleBounds(drawn, OVERSCAN), [drawn]);
  const { x, y, scale, width, height } = drawn;
  return (
    <div ref={layer} className={styles.sheet}>
      <svg
        width={width + 2 * OVERSCAN}
        height={height + 2 * OVERSCAN}
        style={{ margin: -OVERSCAN }}
      >
        <g transform={`matrix(${scale} 0 0 ${scale} ${x + OVERSCAN} ${y + OVERSCAN})`}>
          {width > 0 && children(visible, scale)}
        </g>
      </svg>
    </div>
  );
}

function turnWheel(camera: Camera, surface: HTMLElement, event: WheelEvent): void {
  event.preventDefault();
  const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL.pixelsPerLine;
  const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
  if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) return camera.panBy(-dx, -dy);
  // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
  const turn = clamp(
    dy * (event.ctrlKey ? WHEEL.pinchBoost : 1),
    -WHEEL.mostPixels,
    WHEEL.mostPixels,
  );
  const { left, top } = surface.getBoundingClientRect();
  camera.zoomBy(2 ** (-turn / WHEEL.pixelsPerDoubling), {
    x: event.clientX - left,
    y: event.clientY - top,
  });
}

interface Props {
  readonly label: string;
  readonly camera: Camera;
  readonly handler: PointerHandler;
  readonly style: CSSProperties;
  /** A `Sheet`, and whatever is drawn over it. */
  readonly children: ReactNode;
}

/** An endless plane to pan and zoom, by mouse, pen or fingers. */
export function Surface({ label, camera, handler, style, children }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const size = useBoxSize(root);
  const { handlers, spaceHeld } = usePointers(camera, handler);
  useLayoutEffect(() => {
    if (size) camera.resize(size.width, size.height);
  }, [camera, size]);

  // React's own wheel listener is passive, and could not keep the page from zooming too.
  useEffect(() => {
    const surface = root.current;
    if (!surface) return;
    const listener = (event: WheelEvent): void => turnWheel(camera, surface, event);
    surface.addEventListener('wheel', listener, { passive: false });
    return () => surface.removeEventListener('wheel', listener);
  }, [camera]);

  return (
    <div
      ref={root}
      className={styles.surface}
      style={spaceHeld ? { ...style, cursor: 'grab' } : style}
      role="application"
      aria-label={label}
      tabIndex={0}
      {...handlers}
    >
      {children}
    </div>
  );
}

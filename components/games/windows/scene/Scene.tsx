import { useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { Layer } from '@/components/stage/Layer';
import { useWorld } from '@/components/stage/run-context';
import { Stage } from '@/components/stage/Stage';
import type { Frame } from '@/components/stage/stage-context';
import { useBoxSize } from '@/components/stage/use-box-size';
import { between, type Point } from '@/components/stage/viewport';
import { stateOf } from '@/lib/engine/behaviour';
import { isPuzzle } from '@/lib/games/windows/format/level';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Chrome, Desk } from './Desk';
import {
  focus,
  focusInStrip,
  hasCaption,
  hasOverview,
  LEGIBLE,
  STRIP,
  WHOLE_DESK,
} from './framing';
import { DragSurface } from '../input/DragSurface';
import { Caption } from '../hud/Caption';
import { Hud } from '../hud/Hud';
import { LevelView } from './LevelView';
import { useWindowSize } from './use-window-size';
import { realWindow } from '../input/real-window';
import styles from '../windows.module.css';

const windowAt = ({ world, previous, fraction }: Frame<WindowsWorld>): Point =>
  between(previous.window, world.window, fraction);

const STILL = (camera: Point): Point => camera;

/** A layer's scroll that moves it with the window (`way` 1) or against it (-1). */
const carried =
  (way: number) =>
  (camera: Point, frame: Frame<WindowsWorld>): Point => {
    const { x, y } = windowAt(frame);
    return { x: camera.x - way * x, y: camera.y - way * y };
  };

/** The desk, and the window on it. */
function Desktop({ overview = false }: { overview?: boolean }): ReactElement {
  const layout = useWorld((world: WindowsWorld) => world.layout);
  const size = useWindowSize();
  const state = useWorld((world: WindowsWorld) => stateOf(world.window));
  // When the browser's own window does the moving, the drawn one stays put in it and the desk slides.
  const real = useStore(realWindow, ({ on }) => on);
  return (
    <>
      <Layer scroll={real ? carried(-1) : STILL}>
        <Desk />
      </Layer>
      <LevelView level={layout.level} scroll={real ? STILL : carried(1)} {...{ size, overview }}>
        <g {...(!overview && { 'data-entity': 'window', 'data-state': state })}>
          <Chrome {...{ layout, size }} />
        </g>
      </LevelView>
    </>
  );
}

export function Scene(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [surface, setSurface] = useState<HTMLElement | null>(null);
  const box = useBoxSize(holder);
  const level = useWorld((world: WindowsWorld) => world.layout.level);
  const isStrip = !!box && hasOverview(box) && isPuzzle(level);
  return (
    <div ref={holder} className={styles.desktop} data-strip={isStrip}>
      <div className={styles.view}>
        <Stage
          framing={isStrip ? STRIP : LEGIBLE}
          focus={isStrip ? focusInStrip : focus}
          background="none"
        >
          <Desktop />
          <Hud />
          {surface && createPortal(<DragSurface />, surface)}
        </Stage>
      </div>
      {box && hasCaption(box) && (
        <div className={styles.footer}>
          {hasOverview(box) && (
            <div className={styles.overview} aria-hidden>
              <Stage framing={WHOLE_DESK} background="none">
                <Desktop overview />
              </Stage>
            </div>
          )}
          <Caption />
        </div>
      )}
      {/* The drag surface uses the first view's scale, but covers both views. */}
      <div ref={setSurface} />
    </div>
  );
}

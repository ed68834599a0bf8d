import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Focus } from '@/components/stage/camera';
import { Layer } from '@/components/stage/Layer';
import { useWorld } from '@/components/stage/run-context';
import { Stage } from '@/components/stage/Stage';
import type { Frame } from '@/components/stage/stage-context';
import { between, type Framing, type Point } from '@/components/stage/viewport';
import { centreX, centreY } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { SUB, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Chrome, Desk } from './Desk';
import { HOME, SCENE, stretchOf } from './geometry';
import { Hands } from './Hands';
import { Hud } from './Hud';
import { LevelView } from './LevelView';
import { realWindow } from './real-window';
import styles from './windows.module.css';

const FRAMING: Framing = {
  bounds: SCENE,
  view: SCENE,
  closest: { width: 480, height: 400 },
  legibleScale: 0.875,
};

/** How far a small screen's view is drawn from the player toward the window's middle, up and down. */
const PULL = 0.4;

/** For a screen too small to show all of the desk: the player, and as much of the window as fits. */
function focus({ player, window, layout: { level } }: WindowsWorld): Focus {
  const { view, area } = stretchOf(level);
  const inView = (at: number, size: 'width' | 'height'): number =>
    (at - clamp(at - view[size] / 2, 0, area[size] - view[size])) * level.zoom;
  const x = inView(centreX(player) / SUB - area.x, 'width');
  const y = inView(centreY(player) / SUB - area.y, 'height');
  return {
    x: HOME.x + window.x + x,
    y: HOME.y + window.y + y + (WINDOW.height / 2 - y) * PULL,
    lead: WINDOW.width / 2 - x,
  };
}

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

export function Scene(): ReactElement {
  const level = useWorld((world: WindowsWorld) => world.layout.level);
  const state = useWorld((world: WindowsWorld) => world.window.mind.mode.state);
  // When the browser's own window does the moving, the drawn one stays put in it and the desk slides.
  const real = useStore(realWindow, ({ on }) => on);
  return (
    <div className={styles.desktop}>
      <Stage framing={FRAMING} focus={focus} background="none">
        <Layer scroll={real ? carried(-1) : STILL}>
          <Desk />
        </Layer>
        <Layer scroll={real ? STILL : carried(1)}>
          <g transform={`translate(${HOME.x} ${HOME.y})`} data-entity="window" data-state={state}>
            <Chrome name={level.name} />
            <LevelView level={level} />
          </g>
        </Layer>
        <Hud />
        <Hands />
      </Stage>
    </div>
  );
}

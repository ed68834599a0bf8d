import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import type { Focus } from '@/components/stage/camera';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { useWorld } from '@/components/stage/run-context';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import { useBoxSize } from '@/components/stage/use-box-size';
import type { Size } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { useSay } from '@/lib/browser/input/lessons';
import { centreX, centreY } from '@/lib/engine/collision';
import { ABOUT } from '@/lib/games/runner/about';
import type { RunnerWorld } from '@/lib/games/runner/world';
import { PANEL } from '../art/schemes';
import { Footer, Hud } from '../hud/Hud';
import { layOut, type BoxShape } from '../layout';
import { describeSprites, PIXEL } from '../sprites';
import { EFFECTS } from './effects';
import { PopUps } from './PopUps';
import { OuterWall, Vault } from './Vault';

/** In CSS pixels. In a narrower box the HUD takes two rows. */
const LEAST_WIDE_BOX = 690;
/** The least height of a box with room for the floor plan, as a share of its width. */
const UPRIGHT = 0.65;
/** How far ahead of the runner the camera looks, in pixels. */
const LEAD = 24;
/** The plating that fills the window round the scene. */
const SURROUND = { width: 528, height: 360 };

function shapeOf(box: Size | null): BoxShape {
  if (!box || box.width >= LEAST_WIDE_BOX) return 'wide';
  return box.height > box.width * UPRIGHT ? 'upright' : 'narrow';
}

export function Scene(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const shape = shapeOf(useBoxSize(holder));
  const grid = useWorld((world: RunnerWorld) => world.grid);
  const { level } = grid;
  const hint = useSay(ABOUT)(level.hint);
  const layout = useMemo(() => layOut({ ...level, hint }, shape), [level, hint, shape]);
  const { x, y } = layout.grid;
  const focus = useCallback(
    ({ player }: RunnerWorld): Focus => ({
      x: x + centreX(player) / PIXEL,
      y: y + centreY(player) / PIXEL,
      lead: player.facing * LEAD,
    }),
    [x, y],
  );
  const onBoard = `translate(${x} ${y})`;

  return (
    <div ref={holder} style={{ position: 'absolute', inset: 0, background: PANEL }}>
      <svg
        width="100%"
        height="100%"
        viewBox={`0 0 ${SURROUND.width} ${SURROUND.height}`}
        preserveAspectRatio="xMidYMid slice"
        shapeRendering="crispEdges"
        style={{ position: 'absolute' }}
        aria-hidden
      >
        <OuterWall {...SURROUND} />
      </svg>
      <Stage framing={layout} focus={focus} background="none">
        <Layer>
          <g transform={onBoard}>
            <Vault grid={grid} />
          </g>
        </Layer>
        <Layer>
          <g transform={onBoard}>
            <Sprites describe={describeSprites} />
            <g key={level.number}>
              <Effects effects={EFFECTS} unit={PIXEL} />
              <XRaySlot unit={PIXEL} />
              <PopUps grid={layout.grid} />
            </g>
          </g>
        </Layer>
        <Hud layout={layout} />
        <Footer layout={layout} />
      </Stage>
    </div>
  );
}

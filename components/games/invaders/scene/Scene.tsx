import type { ReactElement } from 'react';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import { useStage } from '@/components/stage/stage-context';
import type { Framing } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { SKIES, type Sky } from '@/lib/games/invaders/format/level';
import { FIELD } from '@/lib/games/invaders/tuning';
import type { InvadersWorld } from '@/lib/games/invaders/world';
import { INK } from '../art/ink';
import { BACKDROP } from '../art/scenery';
import { SURROUND, surroundOf } from '../art/skies';
import { Captions } from '../hud/Captions';
import { describeSprites } from '../sprites';
import { EFFECTS } from './effects';
import { Hud } from '../hud/Hud';
import styles from './scene.module.css';

const FRAMING: Framing = { bounds: FIELD, view: FIELD };
/** Any smaller, and scanlines would hide whole rows of the art. */
const LEAST_SCANLINE_SCALE = 2;

/** In the endless game, each wave has the next sky. */
function skyOf({ level: { sky, endless }, wave }: InvadersWorld): Sky {
  return SKIES[(SKIES.indexOf(sky) + (endless ? wave - 1 : 0)) % SKIES.length] ?? sky;
}

function Glass(): ReactElement {
  const lined = useStage().viewport.scale >= LEAST_SCANLINE_SCALE;
  return <div className={lined ? `${styles.glass} ${styles.scanlines}` : styles.glass} />;
}

export function Scene(): ReactElement {
  return (
    <>
      <svg
        className={styles.surround}
        viewBox={`0 0 ${SURROUND.width} ${SURROUND.height}`}
        preserveAspectRatio="xMidYMax slice"
        shapeRendering="crispEdges"
        aria-hidden
      >
        <PixelImage art={surroundOf(useWorld(skyOf))} />
      </svg>
      <Stage framing={FRAMING} background={INK.black}>
        <Layer>
          <PixelImage art={BACKDROP} />
          <Captions />
        </Layer>
        <Layer>
          <Sprites describe={describeSprites} />
          <Effects effects={EFFECTS} unit={1} />
          <XRaySlot unit={1} />
        </Layer>
        <Hud />
        <Glass />
      </Stage>
    </>
  );
}

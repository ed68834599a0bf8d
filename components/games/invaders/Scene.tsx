import type { ReactElement } from 'react';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import { useStage } from '@/components/stage/stage-context';
import type { Framing } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { FIELD } from '@/lib/games/invaders/tuning';
import { INK } from './art/ink';
import { SKY, SURROUND } from './art/scenery';
import { Captions } from './Captions';
import { describeCast } from './cast';
import { EFFECTS } from './effects';
import { Hud } from './Hud';
import styles from './scene.module.css';

const FRAMING: Framing = { bounds: FIELD, view: FIELD };
/** Any smaller, and scanlines would hide whole rows of the art. */
const LEAST_SCANLINE_SCALE = 2;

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
        <PixelImage art={SURROUND} />
      </svg>
      <Stage framing={FRAMING} background={INK.black}>
        <Layer>
          <PixelImage art={SKY} />
          <Captions />
        </Layer>
        <Layer>
          <Sprites describe={describeCast} />
          <Effects effects={EFFECTS} unit={1} />
          <XRaySlot unit={1} />
        </Layer>
        <Hud />
        <Glass />
      </Stage>
    </>
  );
}

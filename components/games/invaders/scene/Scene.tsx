import { Suspense, type ReactElement } from 'react';
import { Dispensable, SceneryTrial } from '@/components/stage/Dispensable';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import type { Sprite } from '@/components/stage/sprite';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import { useStage } from '@/components/stage/stage-context';
import type { Framing } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { ARCADE_SKIES, SKIES, type Sky } from '@/lib/games/invaders/format/level';
import { useReducedMotion } from '@/lib/browser/saves/use-reduced-motion';
import { FIELD } from '@/lib/games/invaders/tuning';
import { isRaid, type InvadersWorld } from '@/lib/games/invaders/world';
import { INK } from '../art/ink';
import { BACKDROP } from '../art/scenery';
import { SURROUND, surroundOf } from '../art/skies';
import { Captions } from '../hud/Captions';
import { loadedRaidView, useRaidView } from '../raid-view';
import { describeSprites } from '../sprites';
import { starSprites } from '../sprites/starfall';
import { EFFECTS } from './effects';
import { Hud } from '../hud/Hud';
import styles from './scene.module.css';

const GLASS_TRIAL = new SceneryTrial();

const FRAMING: Framing = { bounds: FIELD, view: FIELD };
/** Any smaller, and scanlines would hide whole rows of the art. */
const LEAST_SCANLINE_SCALE = 2;

const RAID_WAVES_A_SKY = 5;

/** In the endless game, each wave has the next sky. An endless raid's changes after each boss. */
function skyOf({ level: { sky, endless }, wave, raid }: InvadersWorld): Sky {
  const turns = raid ? Math.floor((raid.wave - 1) / RAID_WAVES_A_SKY) : wave - 1;
  if (!endless || turns === 0) return sky;
  const skies: readonly Sky[] = raid ? SKIES : ARCADE_SKIES;
  return skies[(skies.indexOf(sky) + turns) % skies.length] ?? sky;
}

const ARCADE = { Backdrop: () => <PixelImage art={BACKDROP} />, Captions, Hud };

const describe = (world: InvadersWorld, clock: number): Sprite[] =>
  isRaid(world)
    ? (loadedRaidView()?.describeRaid(world, clock) ?? [])
    : describeSprites(world, clock);

const describeWithStars = (world: InvadersWorld, clock: number): Sprite[] => [
  ...starSprites(world, clock),
  ...describe(world, clock),
];

function Glass(): ReactElement {
  const lined = useStage().viewport.scale >= LEAST_SCANLINE_SCALE;
  return <div className={lined ? `${styles.glass} ${styles.scanlines}` : styles.glass} />;
}

function Field(): ReactElement {
  const raidView = useRaidView(useWorld((world: InvadersWorld) => world.course));
  const steady = useReducedMotion();
  const look = useWorld(isRaid) && raidView ? raidView : ARCADE;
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
        <Layer background={INK.black}>
          <look.Backdrop />
          <look.Captions />
        </Layer>
        <Layer>
          <Sprites describe={steady ? describe : describeWithStars} />
          <Effects effects={EFFECTS} unit={1} />
          <XRaySlot unit={1} />
        </Layer>
        <look.Hud />
        <Dispensable trial={GLASS_TRIAL}>
          <Glass />
        </Dispensable>
      </Stage>
    </>
  );
}

export function Scene(): ReactElement {
  return (
    <Suspense>
      <Field />
    </Suspense>
  );
}

import { Suspense, useMemo, type ReactElement } from 'react';
import type { Focus } from '@/components/stage/camera';
import { Dispensable, SceneryTrial } from '@/components/stage/Dispensable';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { Parallax } from '@/components/stage/Parallax';
import { useWorld } from '@/components/stage/run-context';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import type { Framing } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { centreX, centreY } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { STANDARD, type PizzaMap } from '@/lib/games/pizza/level/map';
import { isRoused } from '@/lib/games/pizza/entities/boss';
import { PIXEL, RIDER, TILE_PIXELS } from '@/lib/games/pizza/tuning';
import type { PizzaWorld } from '@/lib/games/pizza/world';
import { backdrop } from '../worlds/backdrops';
import { describeSprites } from '../sprites';
import { useArtOf } from '../worlds/use-art';
import { EFFECTS } from './effects';
import { Hud } from '../hud/Hud';
import { FixedBackground } from './OwnArt';
import { Signs, Tiles } from './Scenery';

const PARALLAX_TRIAL = new SceneryTrial();

const SCROLLING_VIEW = { width: 30 * TILE_PIXELS, height: 19 * TILE_PIXELS };
const CLOSEST_VIEW = { width: 16 * TILE_PIXELS, height: 14 * TILE_PIXELS };
/** A dash crosses wider gaps, whose far side must show before the jump. */
const CLOSEST_DASHING_VIEW = { width: 24 * TILE_PIXELS, height: 17 * TILE_PIXELS };
/** How far ahead the camera looks at a full run, in pixels. */
const LEAD = 76;
/** It looks further at a dash's speed, up to this many times as far. */
const MOST_LEADS = 1.6;
/** How far it looks up toward a boss that flies, in pixels. */
const MOST_RISE = 56;

function frame({ width, height, moves }: PizzaMap): Framing {
  const bounds = { width: width * TILE_PIXELS, height: height * TILE_PIXELS };
  // A standard map is shown whole, even with its empty last columns trimmed.
  const whole = width <= STANDARD.width && height === STANDARD.height;
  const closest = moves.includes('dash') ? CLOSEST_DASHING_VIEW : CLOSEST_VIEW;
  return { bounds, view: whole ? bounds : SCROLLING_VIEW, closest };
}

/** The camera runs ahead of the rider, or toward the boss in a fight. */
function focus({ rider, things, terrain }: PizzaWorld): Focus {
  const [x, y] = [centreX(rider) / PIXEL, centreY(rider) / PIXEL];
  const boss = things.find(isRoused);
  if (boss) {
    const rise = clamp((y - centreY(boss) / PIXEL) / 2, 0, MOST_RISE);
    return { x, y: y - rise, lead: (centreX(boss) / PIXEL - x) / 2 };
  }
  const pace = rider.vx === 0 && terrain.canDash ? rider.facing : rider.vx / RIDER.runSpeed;
  return { x, y, lead: clamp(pace, -MOST_LEADS, MOST_LEADS) * LEAD };
}

function Background({ map }: { map: PizzaMap }): ReactElement {
  if (map.own.background) return <FixedBackground href={map.own.background.text} />;
  const { sky, layers } = backdrop(map.background);
  const [heavens, horizon, ...near] = layers;
  const depth = (heavens.depth + horizon.depth) / 2;
  return (
    <>
      <Parallax arts={[heavens.art, horizon.art]} {...{ depth, sky }} />
      <Dispensable trial={PARALLAX_TRIAL}>
        {near.map((layer, place) => (
          <Parallax key={place} arts={[layer.art]} depth={layer.depth} />
        ))}
      </Dispensable>
    </>
  );
}

function MapScene(): ReactElement {
  const map = useWorld((world: PizzaWorld) => world.terrain.map);
  useArtOf(map);
  const framing = useMemo(() => frame(map), [map]);
  return (
    <Stage framing={framing} focus={focus} background="#000">
      <Background map={map} />
      <Layer>
        <Tiles map={map} />
        <Signs map={map} />
      </Layer>
      <Layer>
        <Sprites describe={describeSprites} />
        <Effects key={map.name} effects={EFFECTS} unit={PIXEL} />
        <XRaySlot unit={PIXEL} />
      </Layer>
      <Hud />
    </Stage>
  );
}

export function Scene(): ReactElement {
  return (
    <Suspense>
      <MapScene />
    </Suspense>
  );
}

import { memo, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Focus } from '@/components/stage/camera';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { Sprites, StillSprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import type { Frame } from '@/components/stage/stage-context';
import { useBoxSize } from '@/components/stage/use-box-size';
import type { Point, Size } from '@/components/stage/viewport';
import type { Room } from '@/lib/games/giselda/room';
import { has, type GiseldaWorld } from '@/lib/games/giselda/world';
import { frameOf, INK } from './art/print';
import { glintsOf, terrainOf } from './art/terrain';
import { Caption } from './Caption';
import { describeCast, describeLeftBehind } from './cast';
import {
  AREA,
  BELOW,
  BESIDE,
  CLOSE_UP,
  footOf,
  lastAreaAt,
  slideLeft,
  type Layout,
} from './layout';
import { Clock, Panel } from './Panel';
import { Sparks } from './Sparks';

/** In a box that is narrower than this against its height, the panel goes below. */
const LEAST_WIDE_ASPECT = 1.15;
/** In CSS pixels. A lower box, such as a cabinet's in the hall, shows a close-up. */
const LEAST_PANEL_HEIGHT = 240;
const GLINT_TICKS = 40;
/** How far outside the area the hero can be as he crosses into it, in pixels. */
const OVERHANG = 80;
const CAST_SIZE = { width: AREA.width + 2 * OVERHANG, height: AREA.height + 2 * OVERHANG };

/** The present area comes in from its side as the last one goes. */
function scroll(camera: Point, { world, fraction }: Frame<GiseldaWorld>, room = world.room): Point {
  const { x, y } = lastAreaAt(world);
  const share = slideLeft(world, fraction) - (room === world.room ? 0 : 1);
  return { x: camera.x + x * share, y: camera.y + y * share };
}

const Terrain = memo(function Terrain({ room }: { room: Room }): ReactElement {
  return (
    <Layer<GiseldaWorld> size={AREA} scroll={(camera, frame) => scroll(camera, frame, room)}>
      <PixelImage art={terrainOf(room.area)} />
    </Layer>
  );
});

/** On a layer of their own, so that what moves over them does not paint them again. */
function Glints({ room }: { room: Room }): ReactElement | null {
  const step = useStore(useRunStore(), ({ clock }) => Math.floor(clock / GLINT_TICKS));
  const art = frameOf(glintsOf(room.area), step);
  if (art.paths.length === 0) return null;
  return (
    <Layer size={AREA} scroll={scroll}>
      <PixelImage art={art} />
    </Layer>
  );
}

function LeftBehind({ room }: { room: Room }): ReactElement {
  const { world } = useRunStore<GiseldaWorld>().getState();
  return (
    <Layer<GiseldaWorld> size={AREA} scroll={(camera, frame) => scroll(camera, frame, room)}>
      <StillSprites sprites={describeLeftBehind(world, room)} />
    </Layer>
  );
}

function scrollCast(camera: Point, frame: Frame<GiseldaWorld>): Point {
  const { x, y } = scroll(camera, frame);
  return { x: x + OVERHANG, y: y + OVERHANG };
}

const focus = ({ hero }: GiseldaWorld): Focus => ({ ...footOf(hero), lead: 0 });

function layoutFor(box: Size | null | undefined): Layout | null {
  if (!box) return BESIDE;
  if (box.height < LEAST_PANEL_HEIGHT) return null;
  return box.width < box.height * LEAST_WIDE_ASPECT ? BELOW : BESIDE;
}

export function Scene(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const layout = layoutFor(useBoxSize(holder));
  const room = useWorld((world: GiseldaWorld) => world.room);
  const last = useWorld(({ hero, crossing }: GiseldaWorld) =>
    has(hero, 'crossing') ? crossing?.from : undefined,
  );

  return (
    <div ref={holder} style={{ position: 'absolute', inset: 0, background: INK.black }}>
      <Stage framing={layout ?? CLOSE_UP} focus={focus} background={INK.black}>
        {(last ? [last, room] : [room]).map((each) => (
          <Terrain key={each.id} room={each} />
        ))}
        <Glints room={room} />
        {last && <LeftBehind room={last} />}
        <Layer size={CAST_SIZE} scroll={scrollCast}>
          <g transform={`translate(${OVERHANG} ${OVERHANG})`}>
            <Sprites describe={describeCast} culled={false} />
            <Sparks key={room.id} />
            {layout && <Caption />}
          </g>
        </Layer>
        {layout && <Panel layout={layout} />}
        {layout && <Clock layout={layout} />}
      </Stage>
    </div>
  );
}

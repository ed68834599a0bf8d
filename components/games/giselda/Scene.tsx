import { memo, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { Sprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import type { Frame } from '@/components/stage/stage-context';
import { useBoxSize } from '@/components/stage/use-box-size';
import type { Point } from '@/components/stage/viewport';
import type { Room } from '@/lib/games/giselda/room';
import { has, type GiseldaWorld } from '@/lib/games/giselda/world';
import { frameOf, INK } from './art/print';
import { glintsOf, terrainOf } from './art/terrain';
import { Caption } from './Caption';
import { describeCast } from './cast';
import { AREA, BELOW, BESIDE, lastAreaAt, slideLeft } from './layout';
import { Panel } from './Panel';
import { Sparks } from './Sparks';

/** In a box that is narrower than this against its height, the panel goes below. */
const LEAST_WIDE_ASPECT = 1.15;
const GLINT_TICKS = 40;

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

function Glints({ room }: { room: Room }): ReactElement {
  const step = useStore(useRunStore(), ({ clock }) => Math.floor(clock / GLINT_TICKS));
  return <PixelImage art={frameOf(glintsOf(room.area), step)} />;
}

export function Scene(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const box = useBoxSize(holder);
  const layout = box && box.width < box.height * LEAST_WIDE_ASPECT ? BELOW : BESIDE;
  const room = useWorld((world: GiseldaWorld) => world.room);
  const last = useWorld(({ hero, crossing }: GiseldaWorld) =>
    has(hero, 'crossing') ? crossing?.from : undefined,
  );

  return (
    <div ref={holder} style={{ position: 'absolute', inset: 0, background: INK.black }}>
      <Stage framing={layout} background={INK.black}>
        {(last ? [last, room] : [room]).map((each) => (
          <Terrain key={each.id} room={each} />
        ))}
        <Layer size={AREA} scroll={scroll}>
          <Glints room={room} />
          <Sprites describe={describeCast} culled={false} />
          <Sparks key={room.id} />
          <Caption />
        </Layer>
        <Panel layout={layout} />
      </Stage>
    </div>
  );
}

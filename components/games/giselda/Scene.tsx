import { memo, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { Sprites, StillSprites } from '@/components/stage/Sprites';
import { Stage } from '@/components/stage/Stage';
import { useFrame, useStage, type Frame } from '@/components/stage/stage-context';
import { useBoxSize } from '@/components/stage/use-box-size';
import type { Point } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import type { Room } from '@/lib/games/giselda/room';
import { PIXEL } from '@/lib/games/giselda/space';
import { has, type GiseldaWorld } from '@/lib/games/giselda/world';
import { frameOf, INK } from './art/print';
import { glintsOf, paintAhead, terrainOf } from './art/terrain';
import { Caption } from './Caption';
import { describeCast, describeLeftBehind } from './cast';
import {
  AREA,
  BESIDE,
  CLOSE_UP,
  cornerOf,
  focus,
  framingFor,
  HANDHELD,
  lastAreaAt,
} from './layout';
import { Panel } from './Panel';
import { Sparks } from './Sparks';
import { Strip } from './Strip';

const GLINT_TICKS = 40;
/** How far outside the area the hero can be as he crosses into it, in pixels. */
const OVERHANG = 80;
const CAST_SIZE = { width: AREA.width + 2 * OVERHANG, height: AREA.height + 2 * OVERHANG };

type Scroll = (camera: Point, frame: Frame<GiseldaWorld>) => Point;

/** Scrolls a layer that reaches `margin` beyond a room, which by default is the hero's. */
function useScroll(room?: Room, margin = 0): Scroll {
  const stage = useStage();
  return (_, frame) => {
    const { x, y } = cornerOf(frame, stage);
    const origin = room && room !== frame.world.room ? lastAreaAt(frame.world) : { x: 0, y: 0 };
    return { x: x - origin.x + margin, y: y - origin.y + margin };
  };
}

const Terrain = memo(function Terrain({ room }: { room: Room }): ReactElement {
  useFrame(({ world }: Frame<GiseldaWorld>) => {
    if (has(world.hero, 'crossing')) return;
    paintAhead(room.exits.flatMap((exit) => world.atlas.next(room, exit)?.area ?? []));
  });
  return (
    <Layer size={AREA} scroll={useScroll(room)}>
      <PixelImage art={terrainOf(room.area)} />
    </Layer>
  );
});

/** On a layer of their own, so that what moves over them does not paint them again. */
function Glints({ room }: { room: Room }): ReactElement | null {
  const step = useStore(useRunStore(), ({ clock }) => Math.floor(clock / GLINT_TICKS));
  const scroll = useScroll(room);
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
    <Layer size={AREA} scroll={useScroll(room)}>
      <StillSprites sprites={describeLeftBehind(world, room)} />
    </Layer>
  );
}

function Cast({ room }: { room: Room }): ReactElement {
  const scroll = useScroll(undefined, OVERHANG);
  return (
    <Layer size={CAST_SIZE} scroll={scroll}>
      <g transform={`translate(${OVERHANG} ${OVERHANG})`}>
        <Sprites describe={describeCast} culled={false} />
        <Sparks key={room.id} />
        <XRaySlot unit={PIXEL.x} unitY={PIXEL.y} />
      </g>
    </Layer>
  );
}

export function Scene(): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const box = useBoxSize(holder);
  const framing = box ? framingFor(box) : BESIDE;
  const room = useWorld((world: GiseldaWorld) => world.room);
  const last = useWorld(({ hero, crossing }: GiseldaWorld) =>
    has(hero, 'crossing') ? crossing?.from : undefined,
  );

  return (
    <div ref={holder} style={{ position: 'absolute', inset: 0, background: INK.black }}>
      <Stage framing={framing} focus={focus} background={INK.black}>
        {(last ? [last, room] : [room]).map((each) => (
          <Terrain key={each.id} room={each} />
        ))}
        <Glints room={room} />
        {last && <LeftBehind room={last} />}
        <Cast room={room} />
        {framing !== CLOSE_UP && <Caption />}
        {framing === HANDHELD && <Strip />}
        {'panel' in framing && <Panel layout={framing} />}
      </Stage>
    </div>
  );
}

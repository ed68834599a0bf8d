import { useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Layer } from '@/components/stage/Layer';
import { PixelImage } from '@/components/stage/PixelImage';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { Sprites, StillSprites } from '@/components/stage/Sprites';
import stage from '@/components/stage/stage.module.css';
import { Stage } from '@/components/stage/Stage';
import { useBoxSize } from '@/components/stage/use-box-size';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { is } from '@/lib/engine/behaviour';
import type { Room } from '@/lib/games/giselda/world/room';
import { PIXEL } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { frameOf, INK } from '../art/print';
import { glintsOf } from '../art/terrain';
import { Caption } from '../hud/Caption';
import { describeSprites, describeLeftBehind } from '../sprites';
import { AREA, BESIDE, CLOSE_UP, focus, framingFor, HANDHELD, hasPanel } from '../layout';
import { Warnings } from '../hud/Warnings';
import { MenuSlot } from '../menu/MenuSlot';
import { Panel } from '../hud/Panel';
import { loadedQuestView } from '../quest-view';
import { BossHint } from './BossHint';
import { Sparks } from './Sparks';
import { Strip } from '../hud/Strip';
import { Terrain } from './Terrain';
import { useScroll } from './use-scroll';

const GLINT_TICKS = 40;
/** How far outside the area the hero can be as he crosses into it, in pixels. */
const OVERHANG = 80;
const CAST_SIZE = { width: AREA.width + 2 * OVERHANG, height: AREA.height + 2 * OVERHANG };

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

function AreaSprites({ room }: { room: Room }): ReactElement {
  const scroll = useScroll(undefined, OVERHANG);
  return (
    <Layer size={CAST_SIZE} scroll={scroll}>
      <g className={stage.layeredSprites} transform={`translate(${OVERHANG} ${OVERHANG})`}>
        <Sprites describe={describeSprites} culled={false} />
        <BossHint key={`hint ${room.id}`} />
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
  const levelIndex = useWorld((world: GiseldaWorld) => world.levelIndex);
  const isQuestWon = useWorld(
    ({ realm, outcome }: GiseldaWorld) => realm.isQuest && outcome === 'won',
  );
  const quest = loadedQuestView();
  const last = useWorld(({ hero, crossing }: GiseldaWorld) =>
    is(hero, 'crossing') ? crossing?.from : undefined,
  );

  return (
    <div ref={holder} style={{ position: 'absolute', inset: 0, background: INK.black }}>
      <Stage framing={framing} focus={focus} background={INK.black}>
        <Terrain key={levelIndex} room={room} last={last} />
        <Glints room={room} />
        {last && <LeftBehind room={last} />}
        <AreaSprites room={room} />
        {framing !== CLOSE_UP && <Caption />}
        {framing === HANDHELD && <Warnings />}
        {framing === HANDHELD && <Strip />}
        {hasPanel(framing) && <Panel layout={framing} />}
        {framing !== CLOSE_UP && <MenuSlot />}
        {isQuestWon && quest && <quest.Dawn />}
      </Stage>
    </div>
  );
}

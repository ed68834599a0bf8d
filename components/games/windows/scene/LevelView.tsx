import { useId, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Camera } from '@/components/stage/camera';
import { Effects } from '@/components/stage/Effects';
import { Layer } from '@/components/stage/Layer';
import { Sprites } from '@/components/stage/Sprites';
import { useFrame, type Frame } from '@/components/stage/stage-context';
import { between, type Point, type Size } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import { isPinned, type Level } from '@/lib/games/windows/format/level';
import { DESK, PLAYER, SUB, TRAVEL, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Artwork, isPinnedInFront, Overlays } from '../art/Artwork';
import { paletteOf } from '../art/textures';
import { describeCrates, describeSprites } from '../sprites';
import styles from '../windows.module.css';
import { EFFECTS } from './effects';
import { PopUps, Wiring } from './Fittings';
import { HOME, scrollAreaOf } from '../geometry';

const GRID = 40;

const SIGNPOST_MARGIN = 20;

const centreOf = (box: Box): Point => ({ x: centreX(box) / SUB, y: centreY(box) / SUB });

/** Shows an arrow at the window's edge while `target`, in the window's pixels, is out of sight. */
function pointAt(arrow: SVGGElement | null, target: Point, { width, height }: Size): void {
  const seen = target.x > 0 && target.x < width && target.y > 0 && target.y < height;
  arrow?.setAttribute('visibility', seen ? 'hidden' : 'visible');
  if (seen) return;
  const x = clamp(target.x, SIGNPOST_MARGIN, width - SIGNPOST_MARGIN);
  const y = clamp(target.y, SIGNPOST_MARGIN, height - SIGNPOST_MARGIN);
  const degrees = (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI;
  arrow?.setAttribute('transform', `translate(${x} ${y}) rotate(${degrees})`);
}

function place(element: Element | null, transform: string): void {
  if (element?.getAttribute('transform') !== transform)
    element?.setAttribute('transform', transform);
}

interface Props {
  readonly level: Level;
  readonly size: Size;
  /** An overview is small, so its player is a bold dot. */
  readonly overview: boolean;
  readonly scroll: (camera: Point, frame: Frame<WindowsWorld>) => Point;
  /** The window's frame. */
  readonly children: ReactNode;
}

/** The window with its level, and on a layer in front of that all that moves or is pinned to the desk. */
export function LevelView({ level, size, overview, scroll, children }: Props): ReactElement {
  const { zoom } = level;
  const grid = useId();
  const behind = useRef<SVGGElement>(null);
  const amid = useRef<SVGGElement>(null);
  const inFront = useRef<SVGGElement>(null);
  const pinned = useRef<SVGGElement>(null);
  const reach = useRef<SVGRectElement>(null);
  const dot = useRef<SVGCircleElement>(null);
  const signpost = useRef<SVGGElement>(null);
  const { view, area, hasBackdrop, hasPins, camera } = useMemo(
    () => ({
      ...scrollAreaOf(level),
      hasPins: level.elements.some(isPinned),
      camera: new Camera(),
    }),
    [level],
  );

  useFrame<WindowsWorld>(({ world, previous, fraction, elapsed }) => {
    const at = between(centreOf(previous.player), centreOf(world.player), fraction);
    if (world.tick === 0) camera.cut();
    const corner = camera.follow(
      { x: at.x - area.x, y: at.y - area.y, lead: 0 },
      elapsed,
      view,
      area,
    );
    const x = Math.round(-(corner.x + area.x) * zoom);
    const y = Math.round(-(corner.y + area.y) * zoom);
    for (const { current } of [behind, amid, inFront])
      place(current, `matrix(${zoom} 0 0 ${zoom} ${x} ${y})`);

    const exit = centreOf(world.layout.exit);
    // A pinned exit is in sight wherever it is.
    if (world.layout.exit.pinned) signpost.current?.setAttribute('visibility', 'hidden');
    else pointAt(signpost.current, { x: x + exit.x * zoom, y: y + exit.y * zoom }, size);

    const desk = between(previous.window, world.window, fraction);
    place(dot.current, `translate(${at.x} ${at.y})`);
    place(pinned.current, `translate(${-desk.x / zoom} ${-desk.y / zoom})`);
    place(reach.current, `translate(${at.x + desk.x / zoom} ${at.y + desk.y / zoom})`);
  });

  // A smaller window has further to go, to the right and down.
  const travel = {
    width: (DESK.width - size.width) / zoom + PLAYER.width,
    height: (DESK.height - size.height) / zoom + PLAYER.height,
  };
  const onDesk = {
    className: styles.window,
    style: paletteOf(level.style),
    transform: `translate(${HOME.x} ${HOME.y})`,
  };
  return (
    <>
      <Layer scroll={scroll}>
        <g {...onDesk}>
          {children}
          <svg {...size}>
            <rect {...WINDOW} fill="var(--paper)" />
            <g ref={behind}>
              <pattern id={grid} width={GRID} height={GRID} patternUnits="userSpaceOnUse">
                <path d="M0 0h2v2H0z" fill="var(--words)" opacity={0.2} />
              </pattern>
              {!hasBackdrop && <rect {...area} fill={`url(#${grid})`} />}
              <Artwork level={level} />
              <Wiring level={level} />
            </g>
          </svg>
        </g>
      </Layer>
      <Layer scroll={scroll}>
        <g {...onDesk}>
          <svg {...size}>
            <g ref={amid}>
              {/* Everywhere that the shift which is left could carry the player. */}
              <rect
                ref={reach}
                x={TRAVEL.x / zoom + PLAYER.width / 2 - travel.width}
                y={TRAVEL.y / zoom + PLAYER.height / 2 - travel.height}
                {...travel}
                rx={10}
                fill="var(--player)"
                fillOpacity={0.06}
                stroke="var(--player)"
                strokeWidth={2}
                strokeDasharray="4 6"
                strokeOpacity={0.7}
                shapeRendering="auto"
              />
            </g>
          </svg>
          <svg {...size} overflow={hasPins ? 'visible' : 'hidden'}>
            <g ref={inFront}>
              <g ref={pinned}>
                <PopUps level={level} />
                <Overlays level={level} shows={isPinnedInFront} />
              </g>
              <Sprites describe={overview ? describeCrates : describeSprites} culled={false} />
              {overview ? (
                <circle
                  ref={dot}
                  r={12 / zoom}
                  fill="var(--player)"
                  stroke="var(--words)"
                  strokeWidth={3 / zoom}
                />
              ) : (
                <>
                  <Effects effects={EFFECTS} unit={SUB} />
                  <XRaySlot unit={SUB} />
                </>
              )}
            </g>
          </svg>
          <g ref={signpost} visibility="hidden" shapeRendering="auto">
            <circle r={13} fill="var(--paper)" stroke="var(--player)" strokeWidth={2} />
            <path d="M8 0L0 7V3H-7V-3H0V-7z" fill="var(--player)" />
          </g>
        </g>
      </Layer>
    </>
  );
}

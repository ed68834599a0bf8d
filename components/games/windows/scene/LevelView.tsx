import { useId, useMemo, useRef, type ReactElement } from 'react';
import { Camera } from '@/components/stage/camera';
import { Effects } from '@/components/stage/Effects';
import { Sprites } from '@/components/stage/Sprites';
import { useFrame } from '@/components/stage/stage-context';
import { between, type Point } from '@/components/stage/viewport';
import { XRaySlot } from '@/components/stage/XRaySlot';
import { centreX, centreY, type Box } from '@/lib/engine/collision';
import { clamp } from '@/lib/engine/numbers';
import type { Level } from '@/lib/games/windows/format/level';
import { PLAYER, SUB, TRAVEL, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Artwork, paletteOf } from '../art/Artwork';
import { describeSprites } from '../sprites';
import { EFFECTS } from './effects';
import { scrollAreaOf } from './geometry';

const GRID = 40;

const SIGNPOST_MARGIN = 20;

const centreOf = (box: Box): Point => ({ x: centreX(box) / SUB, y: centreY(box) / SUB });

/** Shows an arrow at the window's edge while `target`, in the window's pixels, is out of sight. */
function pointAt(arrow: SVGGElement | null, target: Point): void {
  const seen = target.x > 0 && target.x < WINDOW.width && target.y > 0 && target.y < WINDOW.height;
  arrow?.setAttribute('visibility', seen ? 'hidden' : 'visible');
  if (seen) return;
  const x = clamp(target.x, SIGNPOST_MARGIN, WINDOW.width - SIGNPOST_MARGIN);
  const y = clamp(target.y, SIGNPOST_MARGIN, WINDOW.height - SIGNPOST_MARGIN);
  const degrees = (Math.atan2(target.y - y, target.x - x) * 180) / Math.PI;
  arrow?.setAttribute('transform', `translate(${x} ${y}) rotate(${degrees})`);
}

/** What is seen through the window. An `overview` is small, so its player is a bold dot. */
export function LevelView({ level, overview }: { level: Level; overview: boolean }): ReactElement {
  const { zoom } = level;
  const grid = useId();
  const scrolled = useRef<SVGGElement>(null);
  const reach = useRef<SVGRectElement>(null);
  const dot = useRef<SVGCircleElement>(null);
  const signpost = useRef<SVGGElement>(null);
  const { view, area, hasBackdrop, camera } = useMemo(
    () => ({ ...scrollAreaOf(level), camera: new Camera() }),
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
    const transform = `matrix(${zoom} 0 0 ${zoom} ${x} ${y})`;
    if (scrolled.current?.getAttribute('transform') !== transform)
      scrolled.current?.setAttribute('transform', transform);

    const exit = centreOf(world.layout.exit);
    pointAt(signpost.current, { x: x + exit.x * zoom, y: y + exit.y * zoom });

    dot.current?.setAttribute('transform', `translate(${at.x} ${at.y})`);
    const desk = between(previous.window, world.window, fraction);
    reach.current?.setAttribute(
      'transform',
      `translate(${at.x + desk.x / zoom} ${at.y + desk.y / zoom})`,
    );
  });

  const [across, down] = [TRAVEL.x / zoom + PLAYER.width / 2, TRAVEL.y / zoom + PLAYER.height / 2];
  return (
    <svg {...WINDOW} style={paletteOf(level.style)}>
      <rect {...WINDOW} fill="var(--paper)" />
      <g ref={scrolled}>
        <pattern id={grid} width={GRID} height={GRID} patternUnits="userSpaceOnUse">
          <path d="M0 0h2v2H0z" fill="var(--words)" opacity={0.2} />
        </pattern>
        {!hasBackdrop && <rect {...area} fill={`url(#${grid})`} />}
        <Artwork level={level} />
        {/* Everywhere that the shift which is left could carry the player. */}
        <rect
          ref={reach}
          x={-across}
          y={-down}
          width={2 * across}
          height={2 * down}
          rx={10}
          fill="var(--player)"
          fillOpacity={0.06}
          stroke="var(--player)"
          strokeWidth={2}
          strokeDasharray="4 6"
          strokeOpacity={0.7}
          shapeRendering="auto"
        />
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
            <Sprites describe={describeSprites} culled={false} />
            <Effects effects={EFFECTS} unit={SUB} />
            <XRaySlot unit={SUB} />
          </>
        )}
      </g>
      <g ref={signpost} visibility="hidden" shapeRendering="auto">
        <circle r={13} fill="var(--paper)" stroke="var(--player)" strokeWidth={2} />
        <path d="M8 0L0 7V3H-7V-3H0V-7z" fill="var(--player)" />
      </g>
    </svg>
  );
}

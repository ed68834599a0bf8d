import { useId, useMemo, useRef, type ReactElement } from 'react';
import { Camera } from '@/components/stage/camera';
import { Effects } from '@/components/stage/Effects';
import { Sprites } from '@/components/stage/Sprites';
import { useFrame } from '@/components/stage/stage-context';
import { between, type Point } from '@/components/stage/viewport';
import { centreX, centreY } from '@/lib/engine/collision';
import type { Level } from '@/lib/games/windows/level';
import { PLAYER, SUB, TRAVEL, WINDOW } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { Artwork, paletteOf } from './Artwork';
import { describeCast } from './cast';
import { EFFECTS } from './effects';
import { stretchOf } from './geometry';

const GRID = 40;

const playerAt = ({ player }: WindowsWorld): Point => ({
  x: centreX(player) / SUB,
  y: centreY(player) / SUB,
});

/** What is seen through the window. */
export function LevelView({ level }: { level: Level }): ReactElement {
  const { zoom } = level;
  const grid = useId();
  const scrolled = useRef<SVGGElement>(null);
  const reach = useRef<SVGRectElement>(null);
  const { view, area, camera } = useMemo(
    () => ({ ...stretchOf(level), camera: new Camera() }),
    [level],
  );

  useFrame<WindowsWorld>(({ world, previous, fraction, elapsed }) => {
    const at = between(playerAt(previous), playerAt(world), fraction);
    if (world.tick === 0) camera.cut();
    const corner = camera.follow(
      { x: at.x - area.x, y: at.y - area.y, lead: 0 },
      elapsed,
      view,
      area,
    );
    const [x, y] = [corner.x + area.x, corner.y + area.y].map((length) =>
      Math.round(-length * zoom),
    );
    const transform = `matrix(${zoom} 0 0 ${zoom} ${x} ${y})`;
    if (scrolled.current?.getAttribute('transform') !== transform)
      scrolled.current?.setAttribute('transform', transform);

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
        <rect {...area} fill={`url(#${grid})`} />
        <Artwork level={level} />
        {/* Everywhere that the shift which is left could carry the player. */}
        <rect
          ref={reach}
          x={-across}
          y={-down}
          width={2 * across}
          height={2 * down}
          rx={10}
          fill="none"
          stroke="var(--player)"
          strokeWidth={1.5}
          strokeDasharray="3 6"
          opacity={0.55}
          shapeRendering="auto"
        />
        <Sprites describe={describeCast} culled={false} />
        <Effects effects={EFFECTS} unit={SUB} />
      </g>
    </svg>
  );
}

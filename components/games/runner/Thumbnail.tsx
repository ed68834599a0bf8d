import { memo, type ReactElement } from 'react';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import type { Level } from '@/lib/games/runner/format/level';
import { startWorld } from '@/lib/games/runner/rules/levels';
import { TILE } from './art/schemes';
import { describeSprites } from './sprites';
import { OuterWall, Vault } from './scene/Vault';

const CARD_ASPECT = 8 / 5;
const MARGIN = 8;
/** On a huge grid sprites are specks, so only the last ones, the characters, are drawn. */
const MOST_SPRITES = 300;

/** The whole of a level, or of a campaign's first. */
export const Thumbnail = memo(function Thumbnail(props: { course: Course<Level> }): ReactElement {
  const world = startWorld(props.course, { seed: 0 });
  const [across, down] = [world.grid.width * TILE, world.grid.height * TILE];
  const width = Math.max(across + 2 * MARGIN, (down + 2 * MARGIN) * CARD_ASPECT);
  const height = width / CARD_ASPECT;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="xMidYMid slice" aria-hidden>
      <OuterWall width={width} height={height} />
      <g transform={`translate(${(width - across) / 2} ${(height - down) / 2})`}>
        <Vault grid={world.grid} />
        <StillSprites sprites={describeSprites(world, 0).slice(-MOST_SPRITES)} />
      </g>
    </svg>
  );
});

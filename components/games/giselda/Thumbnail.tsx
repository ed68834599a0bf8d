import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { play } from '@/lib/engine/run';
import { giselda } from '@/lib/games/giselda';
import type { Dungeon } from '@/lib/games/giselda/dungeon';
import { INK } from './art/print';
import { terrainOf } from './art/terrain';
import { describeCast } from './cast';
import { AREA, footOf } from './layout';

const HEIGHT = AREA.width / (8 / 5);
/** Long enough for the monsters to have appeared. */
const SETTLING = [{ input: IDLE, ticks: 40 }];

/** The area that a dungeon starts in. */
export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<Dungeon>;
}): ReactElement {
  const world = play(giselda, giselda.start(course, { seed: 0, invincible: true }), SETTLING);
  const top = clamp(footOf(world.hero).y - HEIGHT * 0.85, 0, AREA.height - HEIGHT);
  return (
    <svg
      viewBox={`0 ${top} ${AREA.width} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <rect {...AREA} fill={INK.black} />
      <PixelImage art={terrainOf(world.room.area)} />
      <StillSprites sprites={describeCast(world, 0)} />
    </svg>
  );
});

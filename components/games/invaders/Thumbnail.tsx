import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import type { Sprite } from '@/components/stage/sprite';
import { StillSprites } from '@/components/stage/Sprites';
import { send } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import type { Level } from '@/lib/games/invaders/format/level';
import { BUNKER, FIELD } from '@/lib/games/invaders/tuning';
import { startWorld } from '@/lib/games/invaders/rules/waves';
import { CANNON_BODY } from './art/cannon';
import { bar, haze, skyline, stars } from './art/collage';
import { INK } from './art/ink';
import { phosphor } from './art/phosphor';
import { WEATHER } from './art/skies';
import { useRaidView } from './raid-view';
import { describeSprites } from './sprites';

const ASPECT = 8 / 5;
const LEAST_HEIGHT = 140;
/** The least sky round the formation, and the height of the defences under it. */
const PADDING = 6;
const DEFENCES = 38;

function useCast(course: Course<Level>): Sprite[] {
  const raidView = useRaidView(course);
  const wave = raidView?.signatureWave(course.levels[0].level);
  if (raidView && wave) return raidView.poseWave(course, wave);
  const world = startWorld(course, { seed: 0 });
  for (const invader of world.invaders) send(invader, 'appeared', world);
  return describeSprites(world, 0);
}

/** A level as it begins, with the empty sky between the horde and the defences closed up. */
export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<Level>;
}): ReactElement {
  const cast = useCast(course).map((sprite): Sprite =>
    sprite.entity === 'player'
      ? { ...sprite, art: phosphor(CANNON_BODY, INK.green), y: sprite.y - 4 }
      : sprite,
  );
  const attackers = cast.filter(({ y }) => y < BUNKER.y + BUNKER.height);
  const defenders = cast.filter((sprite) => !attackers.includes(sprite));
  const top = Math.min(...attackers.map(({ y, art }) => y - art.height));
  const depth = Math.max(...attackers.map(({ y }) => y)) - top;
  const height = Math.max(LEAST_HEIGHT, depth + DEFENCES + 2 * PADDING);
  const size = { width: Math.round(height * ASPECT), height };
  const left = (size.width - FIELD.width) >> 1;
  const ground = height - 4;
  const { dark, high, low } = WEATHER[course.levels[0].level.sky];
  const paths = [
    ...stars(size, 60),
    ...haze(high, size.width, ground, 110),
    ...haze(low, size.width, ground, 50),
    ...skyline(size.width, ground, 9, INK.black, `${INK.green}50`),
    ...bar(INK.green, 0, ground, size.width, 1),
  ];

  return (
    <svg
      viewBox={`0 0 ${size.width} ${height}`}
      preserveAspectRatio="xMidYMid slice"
      style={{ background: dark }}
      aria-hidden
    >
      <PixelImage art={{ ...size, paths }} />
      <g transform={`translate(${left} ${((height - DEFENCES - depth) >> 1) - top})`}>
        <StillSprites sprites={attackers} />
      </g>
      <g transform={`translate(${left} ${height - DEFENCES - BUNKER.y + 2})`}>
        <StillSprites sprites={defenders} />
      </g>
    </svg>
  );
});

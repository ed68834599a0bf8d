import { memo, type ReactElement } from 'react';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import { boundsOf, type Level } from '@/lib/games/windows/level';
import { startWorld } from '@/lib/games/windows/step';
import { Artwork, paletteOf } from './Artwork';
import { describeCast } from './cast';

/** A whole level, without its words, which would be too small to read. A campaign shows its last. */
export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<Level>;
}): ReactElement {
  const stage = course.stages.at(-1) ?? course.stages[0];
  const level = {
    ...stage.level,
    elements: stage.level.elements.filter(({ kind }) => kind !== 'text'),
  };
  const { left, top, right, bottom } = boundsOf(level.elements);
  const world = startWorld({ ...course, stages: [stage] }, { seed: 0 });
  return (
    <svg
      viewBox={`${left} ${top - 40} ${right - left} ${bottom - top + 40}`}
      preserveAspectRatio="xMidYMax meet"
      style={{ ...paletteOf(level.style), background: level.style.background }}
      aria-hidden
    >
      <Artwork level={level} />
      <StillSprites sprites={describeCast(world, 0)} />
    </svg>
  );
});

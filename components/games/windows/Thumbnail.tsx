import { memo, type ReactElement } from 'react';
import { StillSprites } from '@/components/stage/Sprites';
import type { Course } from '@/lib/engine/course';
import type { Element, Level } from '@/lib/games/windows/format/level';
import { startWorld } from '@/lib/games/windows/rules/step';
import { Artwork, isPinnedInFront, Overlays } from './art/Artwork';
import { paletteOf } from './art/textures';
import { describeSprites } from './sprites';
import { scrollAreaOf } from './geometry';

const hasStates = ({ kind }: Element): boolean => ['switch', 'gate', 'popUp'].includes(kind);

/** A level, without its lessons, which would be too small to read. A campaign shows its last. */
export const Thumbnail = memo(function Thumbnail({
  course,
}: {
  course: Course<Level>;
}): ReactElement {
  const last = course.levels.at(-1) ?? course.levels[0];
  const level = {
    ...last.level,
    elements: last.level.elements.filter(({ kind }) => kind !== 'text' && kind !== 'hand'),
  };
  const { area } = scrollAreaOf(last.level);
  const world = startWorld({ ...course, levels: [last] }, { seed: 0 });
  return (
    <svg
      viewBox={`${area.x} ${area.y} ${area.width} ${area.height}`}
      preserveAspectRatio="xMidYMid slice"
      style={{ ...paletteOf(level.style), background: level.style.background }}
      aria-hidden
    >
      <Artwork level={level} />
      <Overlays level={level} shows={hasStates} />
      <Overlays level={level} shows={isPinnedInFront} />
      <StillSprites sprites={describeSprites(world, 0)} />
    </svg>
  );
});

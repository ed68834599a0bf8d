import { memo, type ReactElement } from 'react';
import { PixelImage } from '@/components/stage/PixelImage';
import { StillSprites } from '@/components/stage/Sprites';
import type { Size } from '@/components/stage/viewport';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { terrainOf } from '../art/terrain';
import { AREA } from '../layout';
import { describeSprites } from '../sprites';

/** All of the hero's area as it stands, dark included, as large as fits. A phone shows only part in play. */
export const WholeRoom = memo(function WholeRoom({
  world,
  width,
  height,
}: Size & { world: GiseldaWorld }): ReactElement {
  return (
    <svg
      role="img"
      aria-label="The whole room"
      width={width}
      height={height}
      viewBox={`0 0 ${AREA.width} ${AREA.height}`}
    >
      <PixelImage art={terrainOf(world.room.area)} />
      <StillSprites sprites={describeSprites(world, 0)} />
    </svg>
  );
});

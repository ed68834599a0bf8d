import type { ReactElement } from 'react';
import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import { PixelImage } from '@/components/stage/PixelImage';
import { timesOf } from '@/lib/games/invaders/raid/chain';
import { BUNKER, CEILING, FIELD, GROUND } from '@/lib/games/invaders/tuning';
import { bar, haze, place, skyline, stars } from '../art/collage';
import { INK } from '../art/ink';
import { chainColour } from './chain-colour';
import { useRaid } from './use-raid';

const STARRY = { width: FIELD.width, height: BUNKER.y - CEILING };

const backdropAt = lazy((times: number): Art => {
  const colour = chainColour(times);
  const [rail, reach] = [`${colour}70`, (times - 1) * 29];
  return {
    ...FIELD,
    paths: [
      ...place({ ...STARRY, paths: stars(STARRY, 72) }, 0, CEILING),
      ...haze(colour, FIELD.width, GROUND, 14 + times * 14),
      ...skyline(FIELD.width, GROUND, 11, INK.black, `${colour}70`),
      ...[1, FIELD.width - 2].flatMap((x) => bar(rail, x, GROUND - reach, 1, reach)),
      ...bar(`${colour}30`, 0, GROUND - 1, FIELD.width, 3),
      ...bar(colour, 0, GROUND, FIELD.width, 1),
    ],
  };
});

/** The city's glow climbs the field as the chain grows. */
export function Backdrop(): ReactElement {
  return <PixelImage art={backdropAt(useRaid(timesOf) ?? 1)} />;
}

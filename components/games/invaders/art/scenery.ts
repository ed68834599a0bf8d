import type { Art } from '@/components/stage/pixel-art';
import { BUNKER, CEILING, FIELD, GROUND } from '@/lib/games/invaders/tuning';
import { bar, haze, place, skyline, stars } from './collage';
import { BANDS, INK } from './ink';

/** Stars keep clear of the HUD and the bunkers, where they would pass for stray pixels. */
const STARRY = { width: FIELD.width, height: BUNKER.y - CEILING };

/** What is behind the action: stars, the tint of each band, and the ground. */
export const BACKDROP: Art = {
  ...FIELD,
  paths: [
    ...place({ ...STARRY, paths: stars(STARRY, 45) }, 0, CEILING),
    ...BANDS.flatMap(({ top, bottom, colour }) =>
      bar(`${colour}08`, 0, top, FIELD.width, bottom - top),
    ),
    ...haze(INK.green, FIELD.width, GROUND, 16),
    ...skyline(FIELD.width, GROUND, 11, INK.black, `${INK.green}50`),
    ...bar(`${INK.green}30`, 0, GROUND - 1, FIELD.width, 3),
    ...bar(INK.green, 0, GROUND, FIELD.width, 1),
  ],
};

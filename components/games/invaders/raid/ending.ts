import type { Ending } from '@/components/stage/game-view';
import { KINDS } from '@/lib/games/invaders/format/raid';
import { place } from '../art/collage';
import { paintDawn } from '../art/ending';
import { INK } from '../art/ink';
import { phosphor } from '../art/phosphor';
import { battered, PART_ART, SEGMENTS } from './boss-art';
import { KIND_COLOURS } from './raider-art';

/** The serpent lies draped over the rooftops. */
const WRECK = [
  ...[...KINDS, ...KINDS].flatMap((kind, link) =>
    place(
      phosphor(battered(SEGMENTS[kind]), KIND_COLOURS[kind]),
      162 + link * 11,
      66 - Math.round(9 * Math.sin(link * 0.8)),
    ),
  ),
  ...place(phosphor(PART_ART.head.open, INK.red), 144, 64),
];

export const ENDING: Ending = {
  art: paintDawn(WRECK),
  headline: 'The nest is empty!',
  text: 'The serpent lies across three streets, and nothing hums overhead.',
};

import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Dm Dm Bb Am Dm F Gm A Bb C Am Dm Gm Dm Bb A';

/** A slow D minor air over dripping arpeggios. */
export const TUNE: Tune = {
  stepsPerSecond: 3.8,
  voices: [
    {
      wave: 'triangle',
      volume: 0.17,
      notes: `
          D5 - - F5 A5 - G5 A5 | F5 - E5 D5 - - . A4 | D5 - - F5 Bb5 - A5 G5 | E5 - - - - - . . |
          D5 - - F5 A5 - G5 A5 | C6 - A5 F5 - - G5 A5 | Bb5 - - A5 G5 - D5 F5 | E5 - - - C#5 - . . |
          D6 - - C6 Bb5 - F5 - | G5 - C6 - E6 - D6 C6 | C6 - - B5 A5 - E5 - | F5 - A5 - D6 - - . |
          Bb5 - D6 Bb5 G5 - A5 Bb5 | A5 - F5 D5 - - E5 F5 | F5 - D5 Bb4 - - D5 F5 | E5 - - - A4 - C#5 -`,
    },
    { wave: 'pulse', volume: 0.045, notes: comp(CHORDS, '3 5 4 5 . 5 4 .') },
    { wave: 'triangle', volume: 0.19, notes: comp(CHORDS, '1 - - 1 . . 2 -') },
    drums(0.04, 'K . . h . . h . | K . . h S . . h'),
  ],
};

import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'C Am F G C Am G C F G Em Am Dm C D G';

/** A swinging serenade in C major. */
export const TUNE: Tune = {
  stepsPerSecond: 5.4,
  voices: [
    {
      wave: 'pulse',
      volume: 0.11,
      notes: `
          G4 C5 E5 G5 - - | A5 - G5 E5 - C5 | F5 - A5 C6 - A5 | G5 - - D5 - . |
          G4 C5 E5 G5 - - | A5 - B5 C6 - A5 | G5 - F5 D5 - B4 | C5 - - . C5 E5 |
          A5 - - A5 G5 A5 | B5 - - B5 A5 B5 | G5 - B5 E6 - D6 | C6 - - A5 - . |
          F5 A5 D6 C6 - A5 | G5 - E5 C6 - G5 | F#5 - A5 D6 - C6 | B5 - G5 F5 - D5`,
    },
    { wave: 'square', volume: 0.04, notes: comp(CHORDS, '3 4 5 3 4 5') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 - . 2 - 2') },
    drums(0.04, 'K . h S . h | K . h S h h'),
  ],
};

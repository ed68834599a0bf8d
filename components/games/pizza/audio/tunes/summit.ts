import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'A F#m D E A F#m Bm E D E A F#m D Bm E E';

/** A waltz in A, with a music box over it. */
export const TUNE: Tune = {
  stepsPerSecond: 5.6,
  voices: [
    {
      wave: 'triangle',
      volume: 0.18,
      notes: `
        E5 - A5 - C#6 - | C#6 - - B5 A5 - | F#5 - A5 - D6 - | B5 - - - G#5 - |
        E5 - A5 - C#6 E6 | F#6 - - E6 C#6 - | D6 - B5 - F#5 A5 | G#5 - - - . E5 |
        F#5 A5 D6 - - C#6 | B5 G#5 E6 - - D6 | C#6 - E6 - A5 B5 | C#6 - A5 - F#5 - |
        A5 - D6 - F#6 - | F#6 E6 D6 - B5 - | E6 - - D6 B5 G#5 | E5 - G#5 - B5 -`,
    },
    { wave: 'pulse', volume: 0.05, notes: comp(CHORDS, '3 5 4 5 3 5') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 - 2 . 2 .') },
    drums(0.04, 'K . h . h . | K . h . h h'),
  ],
};

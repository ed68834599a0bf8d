import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'D D G A D Bm A D D D G A D G A D Bm Bm G D Em Bm G A';

/** A hornpipe in D, which turns to B minor at sea. */
export const TUNE: Tune = {
  stepsPerSecond: 6.4,
  voices: [
    {
      wave: 'pulse',
      volume: 0.11,
      notes: `
        D5 - F#5 A5 D6 - A5 F#5 | A5 B5 A5 F#5 D5 - . D5 | G5 - B5 G5 D5 - G5 B5 | A5 G5 F#5 E5 A4 - B4 C#5 |
        D5 - F#5 A5 D6 - C#6 D6 | B5 - F#5 B5 D6 - B5 F#5 | E5 A5 C#6 A5 G5 - E5 C#5 | D5 - D5 - D5 - . A4 |
        D5 E5 F#5 G5 A5 - F#5 A5 | D6 - A5 - F#5 G5 A5 - | B5 A5 G5 B5 D6 - B5 G5 | C#6 - A5 - E5 F#5 G5 - |
        F#5 A5 D6 A5 F#5 - D5 F#5 | G5 B5 D6 B5 G5 - A5 B5 | A5 - E6 - C#6 B5 A5 C#6 | D6 - A5 - D5 - . . |
        B4 - - D5 F#5 - - E5 | F#5 - B5 - A5 - F#5 - | G5 - - F#5 G5 - B5 - | A5 - F#5 - D5 - - . |
        E5 - - G5 B5 - - A5 | B5 - D6 - B5 - F#5 - | G5 A5 B5 G5 D6 - B5 - | C#6 - A5 G5 F#5 E5 D5 C#5`,
    },
    { wave: 'square', volume: 0.04, notes: comp(CHORDS, '. 4 5 . . 4 5 3') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 - . 1 2 - . 2') },
    drums(0.05, 'K . h . S . h h | K . h K S . h .'),
  ],
};

import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Em Em F Em Em C Am B Am Em Am Em C D B B';

/** A gallop in E minor, leaning on the flat second. */
export const TUNE: Tune = {
  stepsPerSecond: 6.6,
  voices: [
    {
      wave: 'pulse',
      volume: 0.11,
      notes: `
          E5 . E5 G5 . E5 B5 - | Bb5 A5 G5 E5 - D5 E5 . | F5 . F5 A5 . F5 C6 - | B5 A5 G5 F5 E5 - - . |
          E5 . E5 G5 . E5 B5 - | C6 B5 C6 E6 - C6 G5 - | A5 B5 C6 A5 E5 - G5 - | F#5 - D#5 - B4 - . . |
          A5 - - C6 - - E6 - | B5 - - G5 - - E5 - | A5 B5 C6 B5 A5 - C6 - | B5 - - - . E5 F#5 G5 |
          G5 - E5 G5 C6 - G5 - | A5 - F#5 A5 D6 - A5 - | B5 - F#5 B5 D#6 - B5 - | C6 B5 A5 G5 F#5 E5 D#5 B4`,
    },
    { wave: 'sawtooth', volume: 0.05, notes: comp(CHORDS, '5 . 3 5 . 3 4 .') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 1 2 1 1 2 1 2') },
    drums(0.06, 'K h S h K K S h | K h S h K K S h | K h S h K K S h | K h S K S S S S'),
  ],
};

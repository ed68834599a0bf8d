import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Am Am E Am Dm Am E Am Am Am E Am Dm Am E Am C G G C F C G C F G Em Am Dm Am E E';

/** A tarantella in 6/8: A minor, opening into C major. */
export const TUNE: Tune = {
  stepsPerSecond: 7.2,
  voices: [
    {
      wave: 'pulse',
      volume: 0.11,
      notes: `
          A4 C5 E5 A5 - E5 | F5 E5 D#5 E5 - C5 | B4 D5 F5 E5 - D5 | C5 B4 C5 A4 - . |
          D5 F5 A5 D6 - A5 | C6 B5 A5 E5 - C5 | B4 C5 D5 E5 F5 G#5 | A5 - E5 C5 - B4 |
          A4 C5 E5 A5 - E5 | F5 E5 D#5 E5 - A5 | G#5 A5 B5 E5 - D5 | C5 D5 E5 A5 - . |
          F5 A5 D6 F5 A5 D6 | E5 A5 C6 E5 A5 C6 | B5 A5 G#5 E5 F#5 G#5 | A5 - - . A4 B4 |
          C5 - E5 G5 - - | G5 A5 G5 D5 - - | B4 - D5 F5 - - | E5 F5 E5 C5 - - |
          A5 - F5 C6 - A5 | G5 - E5 C6 - G5 | F5 G5 F5 D5 B4 D5 | C5 - E5 G5 - . |
          A5 G5 A5 C6 - A5 | B5 A5 B5 D6 - B5 | G5 F#5 G5 B5 - G5 | A5 - - E5 - . |
          F5 E5 D5 A5 - F5 | E5 D5 C5 A5 - E5 | G#5 - B5 E6 - D6 | B5 G#5 E5 D5 C5 B4`,
    },
    { wave: 'square', volume: 0.04, notes: comp(CHORDS, '. 4 5 . 4 5') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 - . 2 - .') },
    drums(0.05, 'K . h S . h | K . h S . h | K . h S . h | K h h S S S'),
  ],
};

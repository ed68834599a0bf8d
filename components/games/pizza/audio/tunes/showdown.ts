import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Dm Dm Bb A Dm Dm Gm A Gm Dm Gm Dm Bb C A A';

/** A chase in D minor, for the bosses of the second shift. */
export const TUNE: Tune = {
  stepsPerSecond: 7.4,
  voices: [
    {
      wave: 'pulse',
      volume: 0.11,
      notes: `
        D5 D5 . F5 . A5 G#5 A5 | D6 - A5 . F5 . D5 . | D5 D5 . F5 . Bb5 A5 Bb5 | C#6 - A5 . E5 . C#5 . |
        D5 D5 . F5 . A5 G#5 A5 | F6 - E6 D6 - A5 F5 A5 | Bb5 - A5 G5 - D5 G5 Bb5 | A5 - - E5 A5 B5 C#6 . |
        D6 - - Bb5 - - G5 - | A5 - - F5 - - D5 - | G5 A5 Bb5 D6 - Bb5 G5 Bb5 | A5 - - - . D5 F5 A5 |
        Bb5 . Bb5 D6 . F6 D6 . | C6 . C6 E6 . G6 E6 . | E6 - C#6 - A5 - G5 - | F5 E5 D5 C#5 E5 A4 B4 C#5`,
    },
    { wave: 'sawtooth', volume: 0.05, notes: comp(CHORDS, '3 . 5 3 . 5 4 .') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 1 . 1 2 . 1 2') },
    drums(0.06, 'K h S K . K S h | K h S K . K S S'),
  ],
};

import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Gm Gm Eb F Gm Gm Cm D Eb F Gm Bb Cm Gm Eb D';

/** A machine-shop groove in G minor, off the beat. */
export const TUNE: Tune = {
  stepsPerSecond: 7,
  voices: [
    {
      wave: 'square',
      volume: 0.08,
      notes: `
        G5 . . G5 . Bb5 . G5 | D6 . C6 . Bb5 G5 . . | G5 . . G5 . Bb5 . Eb6 | C6 . A5 . F5 - . . |
        G5 . . G5 . Bb5 . G5 | D6 . F6 . D6 C6 Bb5 . | C6 . . Eb6 . C6 . G5 | F#5 . A5 . D6 - . . |
        Eb6 - - Bb5 . G5 Bb5 Eb6 | F6 - - C6 . A5 C6 F6 | D6 - Bb5 . G5 . Bb5 C6 | D6 - - F6 . D6 Bb5 . |
        Eb6 . D6 . C6 . G5 . | Bb5 . A5 . G5 . D5 . | Eb5 G5 Bb5 Eb6 . Bb5 G5 . | F#5 A5 D6 . C6 . A5 F#5`,
    },
    { wave: 'sawtooth', volume: 0.04, notes: comp(CHORDS, '. 5 . 4 . 5 3 .') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 . 1 1 . 1 2 .') },
    drums(0.06, 'K h S h . K S h | K h S h K K S S'),
  ],
};

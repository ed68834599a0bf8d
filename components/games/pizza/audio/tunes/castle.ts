import type { Tune } from '@/lib/browser/audio/score';
import { comp, drums } from './backing';

const CHORDS = 'Cm Cm Ab G Cm Fm G Cm Ab Bb Eb Cm Fm Cm Ab G';

/** A C minor march, with an organ's broken chords. */
export const TUNE: Tune = {
  stepsPerSecond: 4.8,
  voices: [
    {
      wave: 'square',
      volume: 0.08,
      notes: `
          C5 - - G4 C5 D5 Eb5 - | G5 - F#5 G5 Eb5 - C5 - | Ab5 - - G5 Ab5 - Eb5 C5 | D5 - B4 - G4 - - . |
          C5 - - G4 C5 D5 Eb5 G5 | Ab5 - G5 Ab5 C6 - Ab5 F5 | G5 - F5 Eb5 D5 - B4 - | C5 - - - . C5 Eb5 G5 |
          C6 - - - Bb5 - Ab5 - | Bb5 - - F5 D5 - F5 Ab5 | G5 - - - Bb5 - G5 F5 | Eb5 - - D5 C5 - Eb5 G5 |
          Ab5 - C6 Ab5 F5 - G5 Ab5 | G5 - C6 G5 Eb5 - F5 G5 | Ab5 - Eb5 - C6 - Ab5 - | B5 - G5 - F5 Eb5 D5 B4`,
    },
    { wave: 'sawtooth', volume: 0.045, notes: comp(CHORDS, '5 3 4 3 5 3 4 3') },
    { wave: 'triangle', volume: 0.2, notes: comp(CHORDS, '1 - . 1 2 . 1 2') },
    drums(0.055, 'K . h K S . h . | K . h K S . S S'),
  ],
};

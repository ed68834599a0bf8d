import type { Tune } from '@/lib/browser/audio/score';

/** A slow signal over the four notes of the march, a bar to each. */
export const TITLE_TUNE: Tune = {
  stepsPerSecond: 5,
  voices: [
    {
      wave: 'pulse',
      volume: 0.09,
      notes: `E5 - - A5 - - B5 C6 | B5 - - G5 - - D5 - | C5 - - F5 - - A5 B5 | G#5 - - - - - . . |
        E5 - - A5 - - C6 E6 | D6 - - B5 - G5 B5 D6 | C6 - A5 - F5 - D#5 - | E5 - - - - - . .`,
    },
    {
      wave: 'sine',
      volume: 0.07,
      notes:
        'A3 E4 A4 E4 C5 E4 A4 E4 | G3 D4 G4 D4 B4 D4 G4 D4 | F3 C4 F4 C4 A4 C4 F4 C4 | E3 B3 E4 B3 G#4 B3 E4 B3',
    },
    {
      wave: 'triangle',
      volume: 0.24,
      notes:
        'A2 . A2 . A2 . A2 A2 | G2 . G2 . G2 . G2 G2 | F2 . F2 . F2 . F2 F2 | E2 . E2 . E2 . E2 E2',
    },
    { wave: 'noise', volume: 0.05, notes: 'C3 . C9 . C6 . C9 C9' },
  ],
};

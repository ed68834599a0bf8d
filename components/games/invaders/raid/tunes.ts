import type { Tune, Voice } from '@/lib/browser/audio/score';
import type { Raid } from '@/lib/games/invaders/world/raid';

const DRUMS: Voice = { wave: 'noise', volume: 0.05, notes: 'C3 . C9 . C6 . C9 C9' };

const tune = (stepsPerSecond: number, lead: string, bass: string): Tune => ({
  stepsPerSecond,
  voices: [
    { wave: 'pulse', volume: 0.055, notes: lead },
    { wave: 'triangle', volume: 0.22, notes: bass },
    DRUMS,
  ],
});

/** All three are built on the march's four falling notes. */
export const TUNES = {
  wave: tune(
    8,
    `A4 . C5 E5 . C5 A4 . | E5 - D5 C5 D5 - . . | G4 . B4 D5 . B4 G4 . | D5 - C5 B4 C5 - . . |
     F4 . A4 C5 . A4 F5 . | E5 - D5 C5 A4 - C5 . | B4 - G#4 . E4 . G#4 B4 | E5 - - - . . . . |
     A5 - . E5 . A5 B5 C6 | B5 - A5 E5 A5 - . . | G5 - . D5 . G5 A5 B5 | A5 - G5 D5 G5 - . . |
     F5 - . C5 . F5 G5 A5 | C6 - A5 F5 D5 - F5 . | E5 . G#5 . B5 . D6 . | B5 - G#5 - E5 - . .`,
    `A2 . A2 A3 . A2 A3 . | A2 . A2 A3 . A2 E3 A2 | G2 . G2 G3 . G2 G3 . | G2 . G2 G3 . G2 D3 G2 |
     F2 . F2 F3 . F2 F3 . | F2 . F2 F3 . F2 C3 F2 | E2 . E2 E3 . E2 E3 . | E2 . E3 . G#2 . B2 .`,
  ),
  bonus: tune(
    9,
    `C#5 E5 A5 E5 C#6 - A5 . | B4 D5 G5 D5 B5 - G5 . | A4 D5 F#5 D5 A5 - F#5 A5 | G#5 - B5 - E5 - . . |
     C#6 . C#6 B5 A5 . E5 . | B5 . B5 A5 G5 . D5 . | F#5 A5 D6 A5 F#5 . D5 F#5 | E5 G#5 B5 E6 - - . .`,
    'A2 . E3 . A2 . E3 . | G2 . D3 . G2 . D3 . | F#2 . D3 . F#2 . D3 . | E2 . B2 . E3 . E2 .',
  ),
  boss: tune(
    10,
    `A4 - - Bb4 A4 - . . | E5 - Eb5 - E5 - . . | G4 - - Ab4 G4 - . . | D5 - C#5 - D5 - . . |
     F5 . F5 E5 F5 . A5 . | F5 . F5 E5 F5 . B5 . | Bb5 - G#5 - F5 - E5 - | D5 - Bb4 - G#4 - E4 -`,
    `A2 A2 . A2 Bb2 . A2 A2 | A2 A2 . A2 Eb3 . A2 . | G2 G2 . G2 Ab2 . G2 G2 | G2 G2 . G2 C#3 . G2 . |
     F2 F2 . F2 F3 . F2 F2 | F2 F2 . F2 B2 . F2 . | E2 E2 . E2 F2 . E2 E2 | E2 E3 E2 E3 E2 E3 E2 E3`,
  ),
} satisfies Record<string, Tune>;

export function tuneOf({ plan: { event } }: Raid): Tune {
  return TUNES[event === null ? 'wave' : event === 'bonus' ? 'bonus' : 'boss'];
}

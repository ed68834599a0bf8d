import type { Tune } from '@/lib/browser/audio/score';
import { is } from '@/lib/engine/behaviour';
import type { RunnerWorld } from '@/lib/games/runner/world';

const HURRY = 1.35;
const BRUSHES = 'C4 . C9 C9 C7 . C9 .';

function band(stepsPerSecond: number, lead: string, bass: string, drums = BRUSHES): Tune {
  return {
    stepsPerSecond,
    voices: [
      { wave: 'pulse', volume: 0.075, notes: lead },
      { wave: 'triangle', volume: 0.22, notes: bass },
      { wave: 'noise', volume: 0.04, notes: drums },
    ],
  };
}

const hurried = (tune: Tune): Tune => ({ ...tune, stepsPerSecond: tune.stepsPerSecond * HURRY });

/** On tiptoe in D minor, over a walking bass. */
const CAPER = band(
  5.6,
  `D5 . F5 . A5 G#5 A5 . | . F5 . D5 E5 F5 . . | G5 . Bb5 . D6 C#6 D6 . | . Bb5 . G5 A5 - . . |
   D5 . F5 . A5 G#5 A5 . | D6 . C6 A5 . F5 G5 G#5 | A5 . E5 . G5 F5 E5 C#5 | D5 - . . . A4 B4 C#5 |
   Bb5 - - A5 G5 . D5 . | E5 G5 C6 - Bb5 . G5 . | A5 - - G5 F5 . C5 . | D5 F5 Bb5 - A5 . F5 . |
   G5 . G5 Bb5 . G5 E5 . | F5 . F5 A5 . F5 D5 . | E5 F5 G#5 B5 A5 . C#6 . | D6 . A5 . D5 . . .`,
  `D2 . F2 . A2 . C3 . | D3 . A2 . F2 . F#2 . | G2 . Bb2 . D3 . Bb2 . | G2 . G#2 . A2 . C#2 . |
   D2 . F2 . A2 . C3 . | Bb2 . F2 . Bb2 . B2 . | A2 . C#3 . E3 . A2 . | D3 . A2 . D2 . F#2 . |
   G2 . Bb2 . D3 . B2 . | C3 . G2 . E2 . C2 . | F2 . A2 . C3 . A2 . | Bb2 . D3 . F3 . D3 . |
   E2 . G2 . Bb2 . C#3 . | D3 . A2 . F2 . D2 . | E2 . G#2 . A2 . A2 . | D3 . A2 . D2 . C#2 .`,
);

/** A silent-film chase in A minor, for the classic rules. */
const CHASE = band(
  6.4,
  `E5 . E5 D#5 E5 . A5 . | C6 B5 A5 . E5 - . . | F5 . F5 E5 F5 . A5 . | D6 C6 B5 . G#5 - . . |
   E5 . E5 D#5 E5 . A5 . | C6 D6 E6 . C6 . A5 . | B5 . F5 . E5 G#5 B5 G#5 | A5 - . . A4 . . . |
   G5 . C6 . G5 F#5 G5 E5 | F5 . B5 . F5 E5 F5 D5 | E5 G5 C6 E6 D6 C6 B5 A5 | G#5 - B5 - E5 . . . |
   F5 A5 D6 . F5 A5 D6 . | E5 A5 C6 . E5 A5 C6 . | D#5 F#5 B5 . E5 G#5 D6 B5 | A5 . E5 . A4 . . .`,
  `A2 . E3 . E2 . E3 . | A2 . E3 . E2 . C3 . | D2 . D3 . A2 . D3 . | E2 . E3 . B2 . G#2 . |
   A2 . E3 . E2 . E3 . | A2 . E3 . F2 . C3 . | D2 . D3 . E2 . E3 . | A2 . E2 . A2 . B2 . |
   C3 . G3 . G2 . G3 . | B2 . G3 . G2 . G3 . | C3 . G3 . F2 . F3 . | E2 . E3 . G#2 . E3 . |
   D2 . D3 . A2 . D3 . | A2 . E3 . E2 . E3 . | B2 . F#2 . E2 . G#2 . | A2 . E2 . A2 . . .`,
  'C4 . C8 . C4 C9 C8 .',
);

export const TITLE_TUNE = band(
  4.4,
  `. . A4 D5 F5 - E5 D5 | G#5 A5 - - . . . . | . . Bb4 D5 G5 - F5 D5 | F5 E5 - - . . . . |
   . . A4 D5 F5 - A5 C6 | C#6 D6 - - Bb5 - G5 - | A5 - F5 D5 E5 - C#5 - | D5 - - - . . . .`,
  `D2 - . D2 F2 - A2 - | D3 - C3 - A2 - F2 - | G2 - . G2 Bb2 - G#2 - | A2 - G2 - E2 - C#2 - |
   D2 - . D2 F2 - A2 - | Bb2 - A2 - G2 - G#2 - | A2 - . A2 A2 - E2 - | D2 - A2 - D2 - . .`,
  '. . C9 . . C9 C7 .',
);

export const TUNES = {
  house: { calm: CAPER, hurrying: hurried(CAPER) },
  classic: { calm: CHASE, hurrying: hurried(CHASE) },
};

/** There is no music while the runner dies or cheers. */
export function tuneFor({ grid, clock, player }: RunnerWorld): Tune | null {
  if (!is(player, 'alive')) return null;
  return TUNES[grid.level.variant][clock && is(clock, 'hurrying') ? 'hurrying' : 'calm'];
}

import { glide } from '@/components/stage/tones';
import { jingle, type Sound, type Tune } from '@/lib/browser/audio/score';

const chime = (stepsPerSecond: number, notes: string): Sound =>
  jingle({ stepsPerSecond, voices: [{ wave: 'sine', volume: 0.22, notes }] });

export const SOUNDS = {
  jumped: [glide('sine', 330, 620, 0.11, 0.2), glide('noise', 4000, 3000, 0.015, 0.1)],
  landed: [glide('triangle', 190, 110, 0.05, 0.2), glide('noise', 1800, 900, 0.02, 0.08)],
  stuck: [glide('sine', 420, 130, 0.09, 0.24), glide('sine', 160, 300, 0.07, 0.14, 0.07)],
  launched: [glide('triangle', 180, 1100, 0.24, 0.26), glide('noise', 700, 5000, 0.26, 0.14)],
  slid: [glide('noise', 350, 1500, 0.2, 0.09)],
  jammed: [glide('triangle', 120, 70, 0.07, 0.28)],
  fellOut: [glide('sine', 700, 120, 0.35, 0.2)],
  popped: [glide('square', 900, 140, 0.09, 0.14), glide('noise', 5000, 1200, 0.08, 0.18)],
  resized: [glide('triangle', 260, 390, 0.12, 0.1), glide('noise', 2400, 3200, 0.1, 0.05)],
  crateSlid: [glide('noise', 260, 420, 0.22, 0.13)],
  crateBumped: [glide('triangle', 150, 80, 0.08, 0.3), glide('noise', 900, 500, 0.04, 0.14)],
  crateTossed: [glide('triangle', 140, 320, 0.12, 0.18)],
  crateLanded: [glide('triangle', 110, 60, 0.09, 0.3)],
  switchPressed: [glide('sine', 880, 880, 0.03, 0.2), glide('sine', 1320, 1320, 0.05, 0.16, 0.04)],
  switchReleased: [glide('sine', 990, 660, 0.05, 0.14)],
  gateOpened: [glide('triangle', 220, 520, 0.14, 0.16, 0.05)],
  gateShut: [glide('triangle', 420, 160, 0.12, 0.2)],
  popUpEntered: chime(22, 'A5 E6'),
  exited: chime(18, 'E5 G5 C6 -'),
  newLevel: chime(10, 'G4 C5 -'),
  won: chime(9, '. . G5 E6 D6 G6 - -'),
  lost: chime(7, 'E4 - C4 - -'),
} satisfies Record<string, Sound>;

/** Eight unhurried bars, like a computer waking up. */
export const TITLE_TUNE: Tune = {
  stepsPerSecond: 5,
  voices: [
    {
      wave: 'sine',
      volume: 0.17,
      notes: `E5 - G5 B5 - - G5 . | A5 - E5 - C5 - . . | F5 - A5 C6 - - A5 . | B5 - G5 - D5 - . .
        | E5 - G5 B5 - D6 B5 . | C6 - A5 - E5 - G5 . | F5 - E5 D5 - A4 D5 . | B4 - D5 - C5 - - .`,
    },
    {
      wave: 'triangle',
      volume: 0.14,
      notes: `C3 . G3 . E4 . G3 . | A2 . E3 . C4 . E3 . | F2 . C3 . A3 . C3 . | G2 . D3 . B3 . D3 .
        | E3 . B3 . G4 . B3 . | A2 . E3 . C4 . E3 . | D3 . A3 . F4 . A3 . | G2 . F3 . C3 - - .`,
    },
    { wave: 'noise', volume: 0.03, notes: '. . C8 . . . C8 C8' },
  ],
};

/** Sixteen slow bars to think by, with no drums, and far quieter than the clicks and whooshes. */
export const PLAY_TUNE: Tune = {
  stepsPerSecond: 3.2,
  voices: [
    {
      wave: 'sine',
      volume: 0.096,
      notes: `. . A4 C5 E5 - - . | . . D5 - B4 - . . | . . G4 B4 D5 - - . | . . C5 - A4 - . .
        | . . F4 A4 C5 - E5 . | D5 - - . B4 - G4 . | E5 - - - . . . . | . . . . . . . .
        | . . A5 - G5 - E5 . | F5 - - . D5 - . . | . . G5 - E5 - B4 . | C5 - - . A4 - . .
        | . . F5 E5 D5 - A4 . | B4 - D5 - G5 - . . | E5 - D5 - C5 - - - | . . . . . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.112,
      notes: `F2 - C3 . A3 - . . | G2 - D3 . B3 - . . | E2 - B2 . G3 - . . | A2 - E3 . C4 - . .
        | D3 - A3 . F3 - . . | G2 - D3 . F3 - . . | C3 - G3 . B3 - . . | C3 - G3 . Bb3 - G3 .
        | F2 - C3 . A3 - . . | G2 - D3 . B3 - . . | E2 - B2 . G3 - . . | A2 - E3 . C4 - . .
        | D3 - A3 . F3 - . . | G2 - D3 . F3 - . . | C3 - G3 . E3 - . . | C3 - E3 . G3 - E3 .`,
    },
  ],
};

/** For levels with crates: a plodding bass, with knocks on wood. */
export const CRATE_TUNE: Tune = {
  stepsPerSecond: 4.4,
  voices: [
    {
      wave: 'sine',
      volume: 0.096,
      notes: `. . D5 . F5 . A4 . | . . C5 D5 - - . . | . . Bb4 . D5 . F5 . | E5 - C5 - - . . .
        | . . D5 . F5 . A5 . | G5 - F5 . D5 - . . | . . Bb4 D5 E5 - C#5 . | D5 - - - . . . .
        | F5 . . F5 E5 . C5 . | D5 - A4 - . . . . | G5 . . G5 F5 . D5 . | E5 - - - . . . .
        | A5 - G5 F5 . . D5 . | F5 - E5 D5 . . Bb4 . | A4 . C#5 . E5 . G5 . | F5 - D5 - - . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.128,
      notes: `D2 . A2 . D3 . A2 . | D2 . A2 . C3 . A2 . | Bb2 . F2 . Bb2 . F2 . | C3 . G2 . C3 . C#3 .
        | D3 . A2 . D3 . A2 . | G2 . D3 . G2 . D3 . | G2 . Bb2 . A2 . E2 . | D2 . A2 . D3 . . .`,
    },
    { wave: 'noise', volume: 0.024, notes: '. . C6 . . . C6 C6' },
  ],
};

/** For levels with pop-ups: a restless arpeggio, like a machine with too much to do. */
export const POP_UP_TUNE: Tune = {
  stepsPerSecond: 6,
  voices: [
    {
      wave: 'sine',
      volume: 0.096,
      notes: `B5 - - - G5 - - - | F#5 - E5 - - - . . | G5 - - - E5 - - - | D5 - C5 - - - . .
        | C5 - E5 - A5 - - - | G5 - E5 - - - . . | F#5 - - - D#5 - - - | B4 - - - . . . .
        | E6 - - - B5 - - - | D6 - B5 - G5 - . . | C6 - - - G5 - - - | B5 - G5 - E5 - . .
        | A5 - - - C6 - B5 A5 | E5 - - - . . . . | F#5 - A5 - B5 - D#6 - | E6 - - - . . . .`,
    },
    {
      wave: 'triangle',
      volume: 0.096,
      notes: `E2 B2 E3 G3 E3 B2 E3 B2 | E2 B2 E3 G3 E3 B2 E3 B2 | C3 G3 C4 G3 E3 G3 C4 G3 | C3 G3 C4 G3 E3 G3 C4 G3
        | A2 E3 A3 E3 C3 E3 A3 E3 | A2 E3 A3 E3 C3 E3 A3 E3 | B2 F#3 B3 F#3 D#3 F#3 B3 F#3 | B2 F#3 A3 F#3 D#3 F#3 B2 .`,
    },
  ],
};

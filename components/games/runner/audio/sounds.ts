import { glide } from '@/components/stage/tones';
import { jingle, type Sound } from '@/lib/browser/audio/score';

function phrase(stepsPerSecond: number, lead: string, bass = '.'): Sound {
  return jingle({
    stepsPerSecond,
    voices: [
      { wave: 'pulse', volume: 0.13, notes: lead },
      { wave: 'triangle', volume: 0.24, notes: bass },
    ],
  });
}

const ping = (hz: number, seconds: number, volume: number, delay = 0): Sound => [
  glide('sine', hz, hz, seconds, volume, delay),
  glide('sine', hz * 2.76, hz * 2.76, seconds / 3, volume / 3, delay),
];

export const SOUNDS = {
  coin: [...ping(1175, 0.08, 0.2), ...ping(1760, 0.24, 0.2, 0.06)],
  // It always plays with another cue, so it is only a short click.
  scored: [glide('pulse', 2400, 2600, 0.02, 0.03)],
  dug: [
    ...[0, 1, 2, 3].map((turn) =>
      glide('sawtooth', 190 + turn * 30, 120, 0.05, 0.13, turn * 0.045),
    ),
    glide('noise', 2600, 500, 0.24, 0.17),
  ],
  refused: [glide('square', 1250, 1150, 0.04, 0.08), glide('square', 130, 98, 0.09, 0.13, 0.04)],
  fell: [glide('triangle', 880, 330, 0.28, 0.11)],
  landed: [glide('triangle', 150, 60, 0.07, 0.22), glide('noise', 800, 300, 0.04, 0.1)],
  trapped: [glide('square', 300, 70, 0.14, 0.14), glide('triangle', 110, 220, 0.14, 0.26, 0.1)],
  creaked: [0, 1, 2].map((turn) => glide('sawtooth', 95, 140 + turn * 25, 0.07, 0.07, turn * 0.1)),
  closed: [glide('noise', 900, 200, 0.1, 0.16), glide('triangle', 120, 50, 0.1, 0.22)],
  buried: [glide('noise', 1800, 150, 0.3, 0.24), ...phrase(18, '. A4 F4 D4 D5 -')],
  stolen: phrase(20, 'A5 F5 C#5'),
  dropped: [...ping(1568, 0.07, 0.13), ...ping(1319, 0.14, 0.1, 0.09)],
  revealed: phrase(16, 'D5 F5 A5 D6 E5 G5 B5 E6 F#6 - A6 - -', 'D3 - - - E3 - - - D3 - - - -'),
  giftLife: phrase(16, 'F5 A5 C6 F6 . C6 F6 -', 'F3 - - - C4 - F4 -'),
  giftTime: [0, 1, 2, 3].flatMap((turn) => ping(880 + turn * 220, 0.12, 0.16, turn * 0.07)),
  giftPoints: phrase(24, 'D6 A5 D6 F#6 A6 -'),
  giftEnemy: phrase(9, 'D4 G#4 - G4 -', 'D2 G#2 - G2 -'),
  chimed: ping(1397, 0.5, 0.26),
  timedOut: [0, 1].map((turn) => glide('sawtooth', 147, 139, 0.22, 0.16, turn * 0.28)),
  died: [glide('noise', 3000, 300, 0.2, 0.22), ...phrase(11, '. A5 G#5 G5 F#5 D5 A4 D4 -')],
  cleared: phrase(14, 'D5 F#5 A5 D6 . A5 D6 - -', 'D3 - A3 - . A2 D3 - -'),
  newLevel: phrase(12, 'D4 . F4 G#4 A4 -', 'D3 . . . A2 -'),
  won: phrase(
    9,
    '. . . . . . A5 B5 D6 - B5 D6 F#6 - E6 D6 - -',
    '. . . . . . D3 - G3 - G#3 - A3 - A2 D3 - -',
  ),
  lost: phrase(5, 'A4 G#4 G4 F4 - E4 D4 - -', 'D3 - Bb2 - - A2 D2 - -'),
} satisfies Record<string, Sound>;

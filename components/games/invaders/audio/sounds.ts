import { glide } from '@/components/stage/tones';
import { hertz, jingle, type Sound } from '@/lib/browser/audio/score';

function phrase(stepsPerSecond: number, lead: string, bass = '.'): Sound {
  return jingle({
    stepsPerSecond,
    voices: [
      { wave: 'square', volume: 0.1, notes: lead },
      { wave: 'triangle', volume: 0.26, notes: bass },
    ],
  });
}

/** Short enough to stay distinct at the fastest beat. The square carries it on small speakers. */
function footfall(note: string): Sound {
  const hz = hertz(note);
  return [glide('triangle', hz, hz * 0.94, 0.11, 0.36), glide('square', hz, hz * 0.94, 0.08, 0.13)];
}

export const SOUNDS = {
  march1: footfall('A2'),
  march2: footfall('G2'),
  march3: footfall('F2'),
  march4: footfall('E2'),
  fired: [glide('sawtooth', 1700, 280, 0.15, 0.09), glide('noise', 6000, 2000, 0.05, 0.07)],
  bombed: [glide('triangle', 620, 300, 0.1, 0.07)],
  killed: [glide('noise', 3400, 400, 0.17, 0.22), glide('square', 640, 90, 0.15, 0.11)],
  cracked: [
    glide('square', 1480, 1400, 0.07, 0.09),
    glide('pulse', 2090, 1900, 0.13, 0.08),
    glide('noise', 7000, 4000, 0.04, 0.16),
  ],
  chipped: [glide('noise', 1100, 260, 0.08, 0.14)],
  cancelled: [glide('pulse', 1900, 2600, 0.05, 0.09), glide('noise', 5000, 2500, 0.06, 0.1)],
  missed: [glide('noise', 500, 180, 0.06, 0.06)],
  dived: [
    ...[0, 1, 2].map((chirp) => glide('pulse', 900, 1300, 0.07, 0.09, chirp * 0.2)),
    glide('sine', 1500, 320, 0.9, 0.13, 0.66),
  ],
  scored: phrase(24, '. . B5 E6 B6 -'),
  warbled: [glide('triangle', 620, 980, 0.1, 0.12), glide('triangle', 980, 620, 0.1, 0.12, 0.1)],
  saucerHit: [
    glide('noise', 3000, 300, 0.3, 0.22),
    ...[0, 1, 2, 3, 4].map((turn) =>
      glide('square', 1400 - turn * 190, 500 - turn * 70, 0.11, 0.1, turn * 0.11),
    ),
  ],
  dented: [glide('square', 210, 90, 0.12, 0.18), glide('noise', 2400, 600, 0.1, 0.2)],
  aimed: [0, 1, 2, 3].map((pip) =>
    glide('sawtooth', 220 + pip * 110, 440 + pip * 160, 0.18, 0.11, pip * 0.2),
  ),
  beamed: [
    glide('sawtooth', 116, 80, 0.6, 0.2),
    glide('sawtooth', 123, 84, 0.6, 0.15),
    glide('noise', 5000, 900, 0.6, 0.18),
  ],
  deflected: [glide('sine', 2200, 3100, 0.09, 0.1)],
  exposed: [glide('sawtooth', 1200, 110, 0.7, 0.12), glide('noise', 7000, 1500, 0.4, 0.14)],
  enraged: [0, 1].map((turn) => glide('sawtooth', 110, 330, 0.3, 0.16, turn * 0.32)),
  wrecked: [glide('sawtooth', 840, 50, 2.2, 0.14)],
  burst: [glide('noise', 2200, 120, 0.32, 0.24)],
  crashed: [glide('noise', 3000, 60, 1.2, 0.34), glide('sine', 110, 28, 0.9, 0.38)],
  paid: [glide('sine', 1320, 1320, 0.04, 0.05)],
  paidExtra: [glide('sine', 1760, 1760, 0.04, 0.07), glide('sine', 2640, 2640, 0.05, 0.06, 0.04)],
  // A set's three kills climb a chord.
  firstOfSet: phrase(14, 'A5'),
  secondOfSet: phrase(14, 'C6'),
  completedSet: phrase(24, 'E6 - A6 E6 A6 -', 'A3 - - A4 - -'),
  slipped: [glide('square', 330, 196, 0.16, 0.11)],
  perfect: phrase(18, '. . . . . . . . E6 A6 C#7 E7 - -'),
  clicked: [glide('square', 140, 120, 0.03, 0.08)],
  fanned: [0, 1, 2].map((each) =>
    glide('sawtooth', 1300 + each * 400, 300, 0.2, 0.07, each * 0.02),
  ),
  charged: [glide('sawtooth', 180, 1500, 0.33, 0.1)],
  lanced: [glide('sawtooth', 1900, 90, 0.4, 0.16), glide('noise', 8000, 1200, 0.35, 0.16)],
  lobbed: [glide('sine', 150, 60, 0.14, 0.34), glide('triangle', 500, 1100, 0.5, 0.07)],
  blasted: [glide('noise', 2600, 80, 0.55, 0.3), glide('sine', 130, 36, 0.4, 0.32)],
  stirred: [0, 1, 2].map((each) => glide('triangle', 440, 660, 0.09, 0.16, each * 0.2)),
  waveCalled: phrase(14, 'E5 . E5 A5 -'),
  bossCalled: [0, 1, 2].map((each) => glide('sawtooth', 220, 330, 0.42, 0.13, each * 0.55)),
  gaped: [glide('noise', 600, 5000, 0.6, 0.1)],
  spat: [glide('square', 420, 110, 0.18, 0.14), glide('noise', 3000, 600, 0.12, 0.14)],
  slammed: [glide('noise', 900, 60, 0.4, 0.32), glide('sine', 90, 30, 0.35, 0.38)],
  partBroke: [glide('noise', 4200, 150, 0.36, 0.26), glide('square', 300, 50, 0.3, 0.14)],
  bared: [glide('sawtooth', 90, 420, 0.6, 0.16), glide('noise', 7000, 1500, 0.4, 0.14)],
  tallied: phrase(30, 'A5 C#6 E6 A6 -'),
  died: [
    glide('noise', 2400, 90, 1, 0.32),
    glide('sawtooth', 260, 36, 0.8, 0.18),
    glide('sine', 110, 30, 0.4, 0.3),
  ],
  extraLife: phrase(16, 'E5 A5 E6 . E5 A5 E6 A6 - -'),
  cleared: phrase(16, '. . A4 C5 E5 A5 B5 C#6 - -'),
  newLevel: phrase(10, 'A4 . A4 E5 - D5 E5 - -', 'A2 - - G2 - F2 E2 - -'),
  won: phrase(
    9,
    'A4 E5 A5 - G5 A5 B5 - C6 B5 G5 B5 C#6 - - - - -',
    'F2 - F3 - G2 - G3 - F2 - G2 - A2 - - - - -',
  ),
  lost: phrase(5, 'E5 C5 D5 Bb4 C5 A4 G#4 - A4 - -', 'A2 - G2 - F2 - E2 - A1 - -'),
} satisfies Record<string, Sound>;

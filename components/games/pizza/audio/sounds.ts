import { glide } from '@/components/stage/tones';
import { jingle, type Sound } from '@/lib/browser/audio/score';

/** A phrase for the lead, over an optional bass. */
function phrase(stepsPerSecond: number, lead: string, bass = '.', volume = 0.16): Sound {
  return jingle({
    stepsPerSecond,
    voices: [
      { wave: 'pulse', volume, notes: lead },
      { wave: 'triangle', volume: 0.24, notes: bass },
    ],
  });
}

export const SOUNDS = {
  jumped: [glide('pulse', 260, 620, 0.12, 0.13)],
  landed: [glide('triangle', 140, 60, 0.06, 0.2), glide('noise', 700, 300, 0.04, 0.1)],
  swung: [glide('noise', 900, 5200, 0.12, 0.18), glide('triangle', 220, 440, 0.08, 0.1)],
  stomped: [glide('square', 420, 110, 0.07, 0.18), glide('triangle', 240, 760, 0.12, 0.28, 0.06)],
  struck: [glide('noise', 3200, 500, 0.09, 0.26), glide('square', 320, 80, 0.12, 0.18)],
  batted: [glide('noise', 6000, 3000, 0.03, 0.2), glide('pulse', 880, 1760, 0.14, 0.16, 0.02)],
  hurt: [glide('sawtooth', 520, 180, 0.12, 0.22), glide('sawtooth', 380, 100, 0.2, 0.2, 0.1)],
  scorched: [glide('noise', 7000, 1500, 0.45, 0.22), glide('pulse', 400, 1400, 0.28, 0.15)],
  died: phrase(11, 'E5 C5 A4 . F4 E4 D#4 E4 - A3 - -', 'A2 - - . D3 - - E3 - A2 - -'),
  respawned: phrase(20, 'A4 C5 E5 A5 - -', '.', 0.12),
  tip: phrase(26, 'A5 C#6 A6 - - -', '.', 0.11),
  healed: phrase(18, 'C5 G5 E5 C6 G5 E6 - -', 'C4 - E4 - G4 - - -', 0.13),
  extraLife: phrase(14, 'A5 F5 A5 C6 . Bb5 D6 F6 - - -', 'F3 - - A3 . Bb3 - F4 - - -'),
  checkpoint: phrase(13, 'G5 E5 G5 C6 - - -', 'E4 C4 E4 G4 - - -'),
  sprung: [glide('triangle', 180, 90, 0.05, 0.3), glide('triangle', 140, 980, 0.26, 0.3, 0.04)],
  crumbled: [0, 1, 2].map((bit) => glide('noise', 1400 - bit * 350, 200, 0.1, 0.18, bit * 0.07)),
  ignited: [glide('noise', 300, 1800, 0.1, 0.12), glide('noise', 1800, 500, 0.3, 0.12, 0.09)],
  noticed: [glide('sawtooth', 190, 420, 0.07, 0.18), glide('sawtooth', 240, 540, 0.09, 0.18, 0.11)],
  thrown: [glide('triangle', 700, 300, 0.13, 0.18), glide('noise', 2500, 1200, 0.07, 0.1)],
  bumped: [glide('square', 130, 55, 0.11, 0.18), glide('noise', 600, 150, 0.1, 0.2)],
  roared: [
    glide('sawtooth', 70, 125, 0.2, 0.24),
    glide('sawtooth', 125, 52, 0.75, 0.24, 0.18),
    glide('sawtooth', 132, 57, 0.75, 0.16, 0.18),
    glide('noise', 900, 200, 0.9, 0.18),
  ],
  spat: [glide('noise', 2600, 400, 0.24, 0.22), glide('sawtooth', 300, 90, 0.18, 0.15)],
  slammed: [glide('sine', 130, 30, 0.42, 0.35), glide('noise', 800, 80, 0.38, 0.3)],
  bossWounded: [
    glide('noise', 3000, 300, 0.14, 0.28),
    glide('square', 150, 360, 0.1, 0.2),
    glide('sawtooth', 360, 70, 0.42, 0.22, 0.1),
  ],
  bossBeaten: [
    ...[0, 1, 2, 3].map((hit) => glide('noise', 2200 - hit * 450, 120, 0.22, 0.24, hit * 0.2)),
    glide('sawtooth', 330, 45, 1, 0.2),
    glide('sine', 110, 30, 0.5, 0.35, 0.85),
  ],
  dashed: [glide('noise', 5200, 900, 0.16, 0.2), glide('sawtooth', 180, 520, 0.09, 0.1)],
  longJumped: [glide('pulse', 330, 990, 0.2, 0.1, 0.03)],
  refreshed: phrase(30, 'E6 B6 -', '.', 0.07),
  kicked: [glide('noise', 1800, 600, 0.04, 0.16), glide('pulse', 340, 780, 0.11, 0.13, 0.02)],
  gripped: [glide('noise', 1200, 700, 0.1, 0.08)],
  soaked: [glide('noise', 900, 4200, 0.12, 0.24), glide('sine', 520, 130, 0.3, 0.25, 0.05)],
  wipedOut: [glide('square', 660, 90, 0.16, 0.18), glide('noise', 4000, 400, 0.14, 0.2)],
  golden: phrase(16, 'E5 G#5 B5 E6 G#6 B6 - G#6 B6 - - -', 'E3 - - B3 - - E4 - - - - -', 0.13),
  fired: [glide('sine', 150, 45, 0.18, 0.24), glide('noise', 1100, 150, 0.14, 0.14)],
  snapped: [0, 0.12, 0.24].map((delay) => glide('square', 900, 240, 0.04, 0.16, delay)),
  rang: [glide('sine', 1568, 1560, 0.5, 0.2), glide('triangle', 2093, 2085, 0.3, 0.12)],
  cracked: [0, 0.07].map((delay) => glide('square', 2400, 1700, 0.03, 0.08, delay)),
  shattered: [glide('noise', 9000, 4000, 0.14, 0.12), glide('triangle', 2600, 3400, 0.07, 0.08)],
  rammed: [glide('noise', 1600, 200, 0.24, 0.28), glide('sine', 140, 60, 0.12, 0.25)],
  rumbled: [glide('noise', 180, 520, 1.3, 0.3), glide('sine', 44, 62, 1.2, 0.3)],
  hooted: [glide('sine', 520, 430, 0.18, 0.3), glide('sine', 520, 390, 0.34, 0.3, 0.24)],
  gusted: [glide('noise', 500, 2400, 0.6, 0.16), glide('noise', 2400, 600, 0.7, 0.16, 0.58)],
  swooped: [glide('noise', 4200, 700, 0.45, 0.18), glide('triangle', 1200, 400, 0.4, 0.12)],
  clanged: [
    glide('square', 1320, 1240, 0.16, 0.1),
    glide('square', 1870, 1760, 0.12, 0.08),
    glide('noise', 7000, 3000, 0.05, 0.2),
  ],
  switchedOn: phrase(22, 'C5 G5 C6 -', '.', 0.13),
  runningOut: phrase(7.5, 'A5 . A5 . A5 .', '.', 0.1),
  switchedOff: [glide('square', 330, 110, 0.1, 0.14), glide('noise', 700, 200, 0.12, 0.18)],
  revved: [glide('sawtooth', 110, 440, 0.5, 0.16), glide('noise', 3000, 6000, 0.5, 0.1)],
  shorted: [glide('sawtooth', 880, 40, 0.7, 0.2), glide('noise', 8000, 1000, 0.3, 0.2)],
  newLevel: phrase(12, 'E5 G5 C6 B5 G5 D6 C6 - - -', 'C3 - - G2 - - C3 - - -'),
  won: phrase(
    9,
    'E5 A5 B5 C#6 - A5 D6 - B5 E6 - - F#6 E6 D6 C#6 D6 B5 A5 - - - - -',
    'A2 - E3 A3 - - D3 - - C#3 - - D3 - - E3 - E2 A2 - - - - -',
  ),
  lost: phrase(6, 'E5 - D5 C5 - B4 A4 - G#4 A4 - - - -', 'A2 - - F2 - - E2 - - A1 - - - -'),
} satisfies Record<string, Sound>;

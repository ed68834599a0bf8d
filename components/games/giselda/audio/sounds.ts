import { jingle, type Sound } from '@/lib/browser/audio/score';

/** Square-wave notes, one after another. */
function beeps(notes: string, stepsPerSecond = 40, volume = 0.08): Sound {
  return jingle({ stepsPerSecond, voices: [{ wave: 'square', volume, notes }] });
}

export const SOUNDS: Readonly<Record<string, Sound>> = {
  swung: beeps('A5 E5 B4', 60, 0.05),
  beamed: beeps('E6 B5 E6 B6', 50, 0.035),
  threw: beeps('C5 G5 . C5 G5 . C5 G5', 36, 0.04),
  caught: beeps('G5 C6', 50, 0.05),
  struck: beeps('D4 A3 D3', 50, 0.1),
  slain: beeps('G4 C4 G3 C3 G2', 40, 0.1),
  dazed: beeps('B5 F5 B5 F5', 24, 0.05),
  clanked: beeps('F#7 C7', 50, 0.04),
  parried: beeps('C7 G6 C7', 50, 0.05),
  hurt: beeps('F3 B2 F2 -', 24, 0.13),
  died: beeps('B4 Bb4 A4 Ab4 G4 E4 C#4 Bb3 G3 - E3 - -', 12),
  snorted: beeps('D2 . D2 F2', 22, 0.1),
  rattled: beeps('A6 G#6 A6 G#6', 40, 0.035),
  crashed: beeps('E2 C2 A1 -', 24, 0.14),
  twanged: beeps('D6 G5', 50, 0.05),
  flamed: beeps('C3 F#3 C3', 40, 0.06),
  shimmered: beeps('C6 E6 G#6 C7', 24, 0.03),
  warned: beeps('E5 . E5 . Bb5 -', 14),
  rose: beeps('C3 E3 G3 C4 E4 G4', 30, 0.07),
  roared: beeps('C2 F#2 C#2 G2 D2 G#2 C#2 G2 C2 -', 18, 0.13),
  felled: beeps('C5 F#4 B4 F4 Bb4 E4 A3 Eb3 G3 C#3 F2 B1 -', 13, 0.11),
  scraped: beeps('A1 B1 A1 B1 A1 B1', 22, 0.09),
  switched: beeps('E5 B5', 14),
  opened: beeps('. . D5 F#5 A5 C6 E6 D6 -', 14, 0.07),
  locked: beeps('A2 . A2', 24),
  revealed: beeps('A5 C#6 E6 A6', 16, 0.06),
  crossed: beeps('C3 . G3', 20, 0.03),
  key: beeps('D6 A5 D6 F#6', 20),
  heart: beeps('G5 B5 D6', 26),
  gem: beeps('E6 A6 -', 24, 0.06),
  chest: beeps('C5 E5 G5 C6 E6 G6 -', 22),
  fanfare: beeps('F4 A4 C5 F5 . D5 G5 - -', 11),
  triumphed: beeps('D5 . D5 D5 A5 - F#5 A5 D6 - - -', 10),
  lost: beeps('D4 - C4 - Bb3 - A3 - D3 - - -', 7),
};

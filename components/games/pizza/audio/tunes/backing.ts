import type { Voice } from '@/lib/browser/audio/score';

/** Each chord's bass root and fifth, then a close voicing from low to high. */
const CHORDS: Readonly<Record<string, string>> = {
  A: 'A2 E3 A3 C#4 E4',
  Am: 'A2 E3 A3 C4 E4',
  Ab: 'Ab2 Eb3 Ab3 C4 Eb4',
  B: 'B2 F#2 B3 D#4 F#4',
  Bm: 'B2 F#2 B3 D4 F#4',
  Bb: 'Bb2 F2 Bb3 D4 F4',
  C: 'C3 G2 G3 C4 E4',
  Cm: 'C3 G2 G3 C4 Eb4',
  D: 'D3 A2 A3 D4 F#4',
  Dm: 'D3 A2 A3 D4 F4',
  E: 'E2 B2 G#3 B3 E4',
  Eb: 'Eb3 Bb2 G3 Bb3 Eb4',
  Em: 'E2 B2 G3 B3 E4',
  F: 'F2 C3 A3 C4 F4',
  Fm: 'F2 C3 Ab3 C4 F4',
  'F#m': 'F#2 C#3 A3 C#4 F#4',
  G: 'G2 D3 G3 B3 D4',
  Gm: 'G2 D3 G3 Bb3 D4',
};

/** Plays one bar of `figure` on each chord. A digit picks one of the chord's five notes, from 1. */
export function comp(chords: string, figure: string): string {
  return chords
    .split(' ')
    .map((chord) => {
      const notes = CHORDS[chord]?.split(' ');
      return figure.replace(/\d/g, (digit) => notes?.[Number(digit) - 1] ?? chord);
    })
    .join(' | ');
}

/** `K` is the kick, `S` the snare and `h` the hat. */
export function drums(volume: number, pattern: string): Voice {
  const notes = pattern.replaceAll('K', 'C3').replaceAll('S', 'C6').replaceAll('h', 'C9');
  return { wave: 'noise', volume, notes };
}

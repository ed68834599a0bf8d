import type { Tune, Voice } from '@/lib/browser/audio/score';
import type { TuneName } from '@/lib/games/pizza/format/assets';

/** Each chord's bass root and fifth, then a close voicing from low to high. */
const CHORDS: Readonly<Record<string, string>> = {
  A: 'A2 E3 A3 C#4 E4',
  Am: 'A2 E3 A3 C4 E4',
  Ab: 'Ab2 Eb3 Ab3 C4 Eb4',
  B: 'B2 F#2 B3 D#4 F#4',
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
  G: 'G2 D3 G3 B3 D4',
  Gm: 'G2 D3 G3 Bb3 D4',
};

/** Plays one bar of `figure` on each chord. A digit picks one of the chord's five notes, from 1. */
function comp(chords: string, figure: string): string {
  return chords
    .split(' ')
    .map((chord) => {
      const notes = CHORDS[chord]?.split(' ');
      return figure.replace(/\d/g, (digit) => notes?.[Number(digit) - 1] ?? chord);
    })
    .join(' | ');
}

/** `K` is the kick, `S` the snare and `h` the hat. */
function drums(volume: number, pattern: string): Voice {
  const notes = pattern.replaceAll('K', 'C3').replaceAll('S', 'C6').replaceAll('h', 'C9');
  return { wave: 'noise', volume, notes };
}

const TOWN = 'Am Am E Am Dm Am E Am Am Am E Am Dm Am E Am C G G C F C G C F G Em Am Dm Am E E';
const CAVES = 'Dm Dm Bb Am Dm F Gm A Bb C Am Dm Gm Dm Bb A';
const CASTLE = 'Cm Cm Ab G Cm Fm G Cm Ab Bb Eb Cm Fm Cm Ab G';
const KING = 'Em Em F Em Em C Am B Am Em Am Em C D B B';
const TITLE = 'C Am F G C Am G C F G Em Am Dm C D G';

export const TUNES: Record<TuneName | 'title', Tune> = {
  /** A tarantella in 6/8: A minor, opening into C major. */
  town: {
    stepsPerSecond: 7.2,
    voices: [
      {
        wave: 'pulse',
        volume: 0.11,
        notes: `
          A4 C5 E5 A5 - E5 | F5 E5 D#5 E5 - C5 | B4 D5 F5 E5 - D5 | C5 B4 C5 A4 - . |
          D5 F5 A5 D6 - A5 | C6 B5 A5 E5 - C5 | B4 C5 D5 E5 F5 G#5 | A5 - E5 C5 - B4 |
          A4 C5 E5 A5 - E5 | F5 E5 D#5 E5 - A5 | G#5 A5 B5 E5 - D5 | C5 D5 E5 A5 - . |
          F5 A5 D6 F5 A5 D6 | E5 A5 C6 E5 A5 C6 | B5 A5 G#5 E5 F#5 G#5 | A5 - - . A4 B4 |
          C5 - E5 G5 - - | G5 A5 G5 D5 - - | B4 - D5 F5 - - | E5 F5 E5 C5 - - |
          A5 - F5 C6 - A5 | G5 - E5 C6 - G5 | F5 G5 F5 D5 B4 D5 | C5 - E5 G5 - . |
          A5 G5 A5 C6 - A5 | B5 A5 B5 D6 - B5 | G5 F#5 G5 B5 - G5 | A5 - - E5 - . |
          F5 E5 D5 A5 - F5 | E5 D5 C5 A5 - E5 | G#5 - B5 E6 - D6 | B5 G#5 E5 D5 C5 B4`,
      },
      { wave: 'square', volume: 0.04, notes: comp(TOWN, '. 4 5 . 4 5') },
      { wave: 'triangle', volume: 0.2, notes: comp(TOWN, '1 - . 2 - .') },
      drums(0.05, 'K . h S . h | K . h S . h | K . h S . h | K h h S S S'),
    ],
  },
  /** A slow D minor air over dripping arpeggios. */
  caves: {
    stepsPerSecond: 3.8,
    voices: [
      {
        wave: 'triangle',
        volume: 0.17,
        notes: `
          D5 - - F5 A5 - G5 A5 | F5 - E5 D5 - - . A4 | D5 - - F5 Bb5 - A5 G5 | E5 - - - - - . . |
          D5 - - F5 A5 - G5 A5 | C6 - A5 F5 - - G5 A5 | Bb5 - - A5 G5 - D5 F5 | E5 - - - C#5 - . . |
          D6 - - C6 Bb5 - F5 - | G5 - C6 - E6 - D6 C6 | C6 - - B5 A5 - E5 - | F5 - A5 - D6 - - . |
          Bb5 - D6 Bb5 G5 - A5 Bb5 | A5 - F5 D5 - - E5 F5 | F5 - D5 Bb4 - - D5 F5 | E5 - - - A4 - C#5 -`,
      },
      { wave: 'pulse', volume: 0.045, notes: comp(CAVES, '3 5 4 5 . 5 4 .') },
      { wave: 'triangle', volume: 0.19, notes: comp(CAVES, '1 - - 1 . . 2 -') },
      drums(0.04, 'K . . h . . h . | K . . h S . . h'),
    ],
  },
  /** A C minor march, with an organ's broken chords. */
  castle: {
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
      { wave: 'sawtooth', volume: 0.045, notes: comp(CASTLE, '5 3 4 3 5 3 4 3') },
      { wave: 'triangle', volume: 0.2, notes: comp(CASTLE, '1 - . 1 2 . 1 2') },
      drums(0.055, 'K . h K S . h . | K . h K S . S S'),
    ],
  },
  /** A gallop in E minor, leaning on the flat second. */
  king: {
    stepsPerSecond: 6.6,
    voices: [
      {
        wave: 'pulse',
        volume: 0.11,
        notes: `
          E5 . E5 G5 . E5 B5 - | Bb5 A5 G5 E5 - D5 E5 . | F5 . F5 A5 . F5 C6 - | B5 A5 G5 F5 E5 - - . |
          E5 . E5 G5 . E5 B5 - | C6 B5 C6 E6 - C6 G5 - | A5 B5 C6 A5 E5 - G5 - | F#5 - D#5 - B4 - . . |
          A5 - - C6 - - E6 - | B5 - - G5 - - E5 - | A5 B5 C6 B5 A5 - C6 - | B5 - - - . E5 F#5 G5 |
          G5 - E5 G5 C6 - G5 - | A5 - F#5 A5 D6 - A5 - | B5 - F#5 B5 D#6 - B5 - | C6 B5 A5 G5 F#5 E5 D#5 B4`,
      },
      { wave: 'sawtooth', volume: 0.05, notes: comp(KING, '5 . 3 5 . 3 4 .') },
      { wave: 'triangle', volume: 0.2, notes: comp(KING, '1 1 2 1 1 2 1 2') },
      drums(0.06, 'K h S h K K S h | K h S h K K S h | K h S h K K S h | K h S K S S S S'),
    ],
  },
  /** A swinging serenade in C major. */
  title: {
    stepsPerSecond: 5.4,
    voices: [
      {
        wave: 'pulse',
        volume: 0.11,
        notes: `
          G4 C5 E5 G5 - - | A5 - G5 E5 - C5 | F5 - A5 C6 - A5 | G5 - - D5 - . |
          G4 C5 E5 G5 - - | A5 - B5 C6 - A5 | G5 - F5 D5 - B4 | C5 - - . C5 E5 |
          A5 - - A5 G5 A5 | B5 - - B5 A5 B5 | G5 - B5 E6 - D6 | C6 - - A5 - . |
          F5 A5 D6 C6 - A5 | G5 - E5 C6 - G5 | F#5 - A5 D6 - C6 | B5 - G5 F5 - D5`,
      },
      { wave: 'square', volume: 0.04, notes: comp(TITLE, '3 4 5 3 4 5') },
      { wave: 'triangle', volume: 0.2, notes: comp(TITLE, '1 - . 2 - 2') },
      drums(0.04, 'K . h S . h | K . h S h h'),
    ],
  },
};

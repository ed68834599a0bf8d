/** Sound effects and music as data. Nothing here touches Web Audio. */

/** `pulse` is a square wave with a quarter duty cycle. For `noise`, pitch sets the brightness. */
export type Wave = 'square' | 'pulse' | 'triangle' | 'sawtooth' | 'sine' | 'noise';

export interface Tone {
  readonly wave: Wave;
  readonly hz: number;
  /** The pitch glides here over the tone's length. */
  readonly toHz?: number;
  readonly seconds: number;
  /** 0 to 1. */
  readonly volume: number;
  readonly delaySeconds?: number;
}

export type Sound = readonly Tone[];

export interface Voice {
  readonly wave: Wave;
  readonly volume: number;
  /**
   * One word a step: a note (`C4`, `F#3`, `Bb2`), `-` to hold the note before, or `.` to rest.
   * `|` marks a bar for the reader. Each voice loops at its own length.
   */
  readonly notes: string;
}

export interface Tune {
  /** The URL of a recording, which plays instead of the voices. */
  readonly recording?: string;
  readonly stepsPerSecond: number;
  readonly voices: readonly Voice[];
}

const SEMITONES = 'C D EF G A B';

/** The pitch of a note such as `A4`. */
export function hertz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES.indexOf(letter) + shift - 9) / 12);
}

/** The tone that begins on each step of a voice, if one does. */
export function voiceSteps(voice: Voice, stepsPerSecond: number): (Tone | undefined)[] {
  const words = voice.notes.split(/[\s|]+/).filter(Boolean);
  return words.map((word, step) => {
    if (word === '-' || word === '.') return undefined;
    let length = 1;
    while (words[step + length] === '-') length++;
    const { wave, volume } = voice;
    return { wave, volume, hz: hertz(word), seconds: length / stepsPerSecond };
  });
}

/** A short phrase as a sound effect, played once. */
export function jingle({ stepsPerSecond, voices }: Tune): Sound {
  return voices.flatMap((voice) =>
    voiceSteps(voice, stepsPerSecond).flatMap((tone, step) =>
      tone ? [{ ...tone, delaySeconds: step / stepsPerSecond }] : [],
    ),
  );
}

import type { Tone, Wave } from '@/lib/browser/audio/score';

/** A tone that slides from one pitch to another. */
export function glide(
  wave: Wave,
  hz: number,
  toHz: number,
  seconds: number,
  volume: number,
  delaySeconds = 0,
): Tone {
  return { wave, hz, toHz, seconds, volume, delaySeconds };
}

/** Square waves on a loop of 16 steps, 8 to the second. A tune is patterns, played in turn. */

import type { Tune } from '@/lib/browser/audio/score';

export function tune(lead: readonly string[], bass: readonly string[]): Tune {
  return {
    stepsPerSecond: 8,
    voices: [
      { wave: 'square', volume: 0.1, notes: lead.join(' | ') },
      { wave: 'square', volume: 0.08, notes: bass.join(' | ') },
    ],
  };
}

export const pulse = (root: string, fifth: string): string =>
  `${root} . ${fifth} . `.repeat(4).trim();
export const drive = (root: string, other: string): string =>
  `${root} ${root} . ${root} ${other} . ${root} . `.repeat(2).trim();
export const toll = (root: string, fifth: string): string =>
  `${root} - - . . . ${fifth} . ${root} - . . . . ${fifth} .`;

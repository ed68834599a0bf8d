/** The names and sheet layout of the built-in assets. None of this affects play. */

export const THEMES = ['town', 'caves', 'castle', 'harbour', 'summit', 'factory'] as const;
export type Theme = (typeof THEMES)[number];

export const TUNES = [...THEMES, 'king', 'showdown'] as const;
export type TuneName = (typeof TUNES)[number];

/** These mean the built-in asset even beside a file of that name. The others yield to such a file. */
export const RESERVED_NAMES: readonly string[] = ['town', 'caves', 'castle', 'king'];

/**
 * Every built-in tileset has this layout, and draws each place in its own way. A legend line's
 * `(col,row)` indexes it.
 */
export const SHEET = [
  ['ground', 'masonry', 'block', 'roof'],
  ['spikes'],
  ['wall', 'window', 'pillar', 'gate'],
  ['light', 'plant', 'clutter', 'fence', 'hanging', 'landmark'],
] as const;
export type Look = (typeof SHEET)[number][number];

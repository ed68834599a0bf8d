import type { Ramp } from '@/components/stage/ink';
import type { Level } from '@/lib/games/runner/format/level';

/** The side of a cell, in pixels. */
export const TILE = 16;

export const STEEL: Ramp = ['#d3dcec', '#8d99b3', '#66718e', '#363d56'];
export const GOLD: Ramp = ['#fffbd0', '#ffd84a', '#e89b1c', '#94500f'];
export const PANEL = '#0b0d18';
export const EXIT_GREEN = '#6dffb0';

/** The colours of one wing of the bank. */
export interface Scheme {
  readonly brick: Ramp;
  readonly ladder: Ramp;
  /** The far wall. */
  readonly gloom: string;
}

export const CELLAR: Scheme = {
  brick: ['#f59a68', '#c8553a', '#a23c30', '#4f1c24'],
  ladder: ['#e6f6ff', '#9cc8e4', '#5585ad', '#243a5a'],
  gloom: '#13111f',
};
const CISTERN: Scheme = {
  brick: ['#86e3c3', '#2f9c8a', '#217a74', '#0e383f'],
  ladder: ['#ffe9cf', '#e3b083', '#a86c4a', '#4d2c25'],
  gloom: '#09151c',
};
const CRYPT: Scheme = {
  brick: ['#e0a2ee', '#9757b8', '#743f9b', '#331c52'],
  ladder: ['#e8fff6', '#a3d9cc', '#579790', '#23454c'],
  gloom: '#150e21',
};
const OLD_MINT: Scheme = {
  brick: ['#8fc0ff', '#3f72d4', '#2e55ad', '#152456'],
  ladder: ['#fff8e7', '#dccdb4', '#9a8570', '#463a3a'],
  gloom: '#0a0f1f',
};

const HOUSE_SCHEMES = [CELLAR, CISTERN, CRYPT];
const LEVELS_A_SCHEME = 4;

/** Blue brick always means classic rules. House levels move to another wing every few levels. */
export function schemeOf({ variant, number }: Pick<Level, 'variant' | 'number'>): Scheme {
  if (variant === 'classic') return OLD_MINT;
  return HOUSE_SCHEMES[Math.floor((number - 1) / LEVELS_A_SCHEME) % HOUSE_SCHEMES.length] ?? CELLAR;
}

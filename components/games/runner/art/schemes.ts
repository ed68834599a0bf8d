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
  /** The plates that cannot be dug. The default is `STEEL`. */
  readonly plate?: Ramp;
  /** The far wall. */
  readonly gloom: string;
  /** What the far wall shows. The default is deposit boxes. */
  readonly backdrop?: 'strata' | 'pipes' | 'bunks' | 'panels' | 'circuits';
  /** The size of one brick, in pixels. Each must divide a cell. The default is 8 x 4. */
  readonly bond?: { readonly stretcher: number; readonly course: number };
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

const QUARRY: Scheme = {
  brick: ['#f3dfb2', '#bf9c68', '#9c7a4e', '#48341f'],
  ladder: ['#dff5ff', '#8fc3d6', '#4f849c', '#223d4d'],
  plate: ['#aeb4bd', '#6b727e', '#525865', '#282b35'],
  gloom: '#16120d',
  backdrop: 'strata',
  bond: { stretcher: 16, course: 8 },
};
const FOUNDRY: Scheme = {
  brick: ['#ff9b7a', '#a8382c', '#7d2424', '#2c0c10'],
  ladder: ['#fff3d6', '#d9b98a', '#94714a', '#40291c'],
  plate: ['#a9a2a6', '#625b63', '#48424b', '#201c23'],
  gloom: '#190b0a',
  backdrop: 'pipes',
  bond: { stretcher: 16, course: 4 },
};
const BARRACKS: Scheme = {
  brick: ['#cfe39a', '#7a9448', '#5d763a', '#232e1a'],
  ladder: ['#fff0e0', '#dbb59a', '#9c7159', '#46302a'],
  plate: ['#e0dac6', '#a09a86', '#7d7868', '#3d3a32'],
  gloom: '#0d130d',
  backdrop: 'bunks',
};
const EMBASSY: Scheme = {
  brick: ['#ffd9e4', '#cf7f9c', '#ad6083', '#51233f'],
  ladder: ['#f0fff9', '#a9e0d0', '#5e9f96', '#27484a'],
  plate: ['#fffaf0', '#cfc8d6', '#a59cb5', '#574d6b'],
  gloom: '#170d17',
  backdrop: 'panels',
  bond: { stretcher: 16, course: 8 },
};
const BLACK_VAULT: Scheme = {
  brick: ['#7ff4ff', '#1f7f96', '#175c76', '#04161f'],
  ladder: ['#ffe6fa', '#e79ad6', '#a05597', '#452349'],
  plate: ['#9a8fc7', '#463e69', '#332d50', '#141123'],
  gloom: '#04060b',
  backdrop: 'circuits',
  bond: { stretcher: 8, course: 8 },
};

/** Classic levels after those of the Old Mint take these in turn, a chapter each. */
const CHAPTERS = {
  from: 21,
  levels: 6,
  schemes: [QUARRY, FOUNDRY, BARRACKS, EMBASSY, BLACK_VAULT],
};

const HOUSE_SCHEMES = [CELLAR, CISTERN, CRYPT];
const LEVELS_A_SCHEME = 4;

/** Levels move to another wing every few numbers. No wing serves both house and classic rules. */
export function schemeOf({ variant, number }: Pick<Level, 'variant' | 'number'>): Scheme {
  if (variant === 'classic') {
    const { from, levels, schemes } = CHAPTERS;
    return (
      (number >= from && schemes[Math.floor((number - from) / levels) % schemes.length]) || OLD_MINT
    );
  }
  return HOUSE_SCHEMES[Math.floor((number - 1) / LEVELS_A_SCHEME) % HOUSE_SCHEMES.length] ?? CELLAR;
}

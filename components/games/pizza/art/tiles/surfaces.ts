/** The ground that looks the same in every world, because it plays the same. */

import { Picture, sketch } from '@/components/stage/bitmap';
import { INK, noise } from '@/components/stage/ink';
import { edged, LEFT, RIGHT, TOP } from './solids';
import { TILE } from './tileset';

const SEA = ['#d8fff5', '#58c4e0', '#2f84c8', '#235ca8', '#1d4488'] as const;

const ripple = (x: number, y: number): string =>
  y % 4 === 1 && noise((x + y * 5) >> 3, y) < 0.22 ? SEA[3] : SEA[4];

export const WATER_BODY = new Picture(64, 32, ripple);

export const WATER_TOP = new Picture(64, TILE, (x, y) => {
  const depth = y - Math.round(3 + Math.sin((x * Math.PI) / 8) * 1.2);
  if (depth < 0) return undefined;
  if (depth < 3) return depth === 0 || (depth === 1 && x % 16 > 9) ? SEA[0] : SEA[1];
  if (depth < 7) return depth === 6 && (x + y) % 2 ? SEA[3] : SEA[2];
  return depth < 11 || (x + y) % 2 ? SEA[3] : SEA[4];
});

/** Glassy, with slanting glints, so that it is told from rock by more than its colour. */
export function iceTile(mask: number): Picture {
  const tile = new Picture(TILE, TILE, (x, y) => {
    if ((mask & TOP && y < 3) || (mask & LEFT && x < 2)) return '#f4ffff';
    if (mask & RIGHT && x > 12) return '#4aa4d8';
    const slant = (x + y) % TILE;
    return slant === 9 || slant === 10 || slant === 13
      ? '#d4fbff'
      : slant < 5
        ? '#74cdec'
        : '#8fe0f4';
  });
  return edged(tile, mask);
}

const BELT = sketch(
  `
  kkkkkkkkkkkkkkkk
  eeeeaaAAeeeeaaAA
  AAAAzzzzAAAAzzzz
  kkkkkkkkkkkkkkkk
  zzzxxzzzzzzxxzzz
  zzzzxxzzzzzzxxzz
  zzzzzxxzzzzzzxxz
  zzzzzzxxzzzzzzxx
  zzzzzXXzzzzzzXXz
  zzzzXXzzzzzzXXzz
  zzzXXzzzzzzXXzzz
  kkkkkkkkkkkkkkkk
  AAzzzzAAAAzzzzAA
  aaAAAAaaaaAAAAaa
  zzzzzzzzzzzzzzzz
  kkkkkkkkkkkkkkkk
`,
  { ...INK, x: INK.l, X: INK.g },
);

export const BELTS = { right: BELT, left: BELT.mirrored().reinked('lg', 'oO') };

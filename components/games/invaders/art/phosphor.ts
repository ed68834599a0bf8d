import { pixelArt, type Art } from '@/components/stage/pixel-art';
import { INK } from './ink';
import { isLit, mapPixels, type Stencil } from './stencil';

/** How far the glow reaches beyond a stencil on every side, in pixels. */
export const HALO = 2;

const REACH = [-2, -1, 0, 1, 2];
/** The glow's steps, brightest first, by the light that falls on a pixel from its neighbours. */
const GLOW = [
  { key: 'a', light: 2.4, alpha: '38' },
  { key: 'b', light: 1.1, alpha: '24' },
  { key: 'c', light: 0.4, alpha: '12' },
];

function glowAt(stencil: Stencil, x: number, y: number): string {
  let light = 0;
  for (const dy of REACH) {
    for (const dx of REACH) {
      if (!isLit(stencil, x + dx, y + dy)) continue;
      light += (stencil[y + dy]?.[x + dx] === '+' ? 0.3 : 1) / (dx * dx + dy * dy);
    }
  }
  return GLOW.find((step) => light >= step.light)?.key ?? '.';
}

function shine(stencil: Stencil, colour: string): Art {
  const side = '.'.repeat(HALO);
  const blank = Array<string>(HALO).fill('.'.repeat(stencil[0]?.length ?? 0));
  const padded = [...blank, ...stencil, ...blank].map((row) => side + row + side);
  const palette = {
    ...Object.fromEntries(GLOW.map(({ key, alpha }) => [key, colour + alpha])),
    '#': colour,
    '+': `${colour}88`,
    '=': INK.steel,
    o: INK.white,
  };
  return pixelArt(
    palette,
    mapPixels(padded, (pixel, x, y) => (pixel === '.' ? glowAt(padded, x, y) : pixel)),
  );
}

const LIT = new WeakMap<Stencil, Map<string, Art>>();

/** A stencil in a colour, with its glow baked in, because a blur filter would be paid for each frame. */
export function phosphor(stencil: Stencil, colour: string): Art {
  const byColour = LIT.get(stencil) ?? new Map<string, Art>();
  const art = byColour.get(colour) ?? shine(stencil, colour);
  LIT.set(stencil, byColour.set(colour, art));
  return art;
}

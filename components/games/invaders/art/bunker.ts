import type { Bunker } from '@/lib/games/invaders/world';
import type { Stencil } from './stencil';

const STENCILS = new WeakMap<Bunker, Stencil>();

/** Exactly the pixels that still stop a shot. */
export function bunkerStencil(bunker: Bunker): Stencil {
  const stencil =
    STENCILS.get(bunker) ??
    bunker.rows.map((row) =>
      Array.from({ length: bunker.width }, (_, x) => ((row >> x) & 1 ? '#' : '.')).join(''),
    );
  STENCILS.set(bunker, stencil);
  return stencil;
}

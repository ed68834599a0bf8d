import { lazy } from '@/components/stage/lazy';
import type { Art } from '@/components/stage/pixel-art';
import type { Theme } from '@/lib/games/pizza/level/assets';
import { artOfWorld } from '.';

interface Plane {
  readonly art: Art;
  readonly depth: number;
}

export interface Backdrop {
  /** Gradient stops, from top to bottom. */
  readonly sky: readonly string[];
  /**
   * From back to front. Each tiles horizontally and stands on the bottom of the view. A `depth` of
   * 0 is fixed, and 1 moves with the terrain.
   */
  readonly layers: readonly [Plane, Plane, ...Plane[]];
}

export const backdrop: (theme: Theme) => Backdrop = lazy((theme: Theme) => {
  const { sky, layers } = artOfWorld(theme).scenery();
  const planes = layers.map(([picture, depth]) => ({ art: picture.art(), depth }));
  return { sky, layers: planes as [Plane, Plane, ...Plane[]] };
});

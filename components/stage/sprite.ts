import type { Art } from './pixel-art';
import type { Point } from './viewport';

/** How one entity looks on one tick. Its point is the bottom centre of its art, in game pixels. */
export interface Sprite extends Point {
  /** The same from tick to tick. */
  readonly id: number | string;
  /** For `data-entity`. The player's is `player`. */
  readonly entity: string;
  /** For `data-state`: the state of its chart. */
  readonly state: string;
  readonly art: Art;
  /** Negative mirrors it. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly opacity?: number;
  /** It jumps from one tick's point to the next, and is never drawn on its way. */
  readonly abrupt?: boolean;
}

export function spriteTransform({ scaleX = 1, scaleY = 1 }: Sprite, { x, y }: Point): string {
  return `matrix(${scaleX} 0 0 ${scaleY} ${x} ${y})`;
}

/** Where a sprite's art begins, from its point. */
export function artOrigin({ width, height }: Art): Point {
  return { x: -Math.floor(width / 2), y: -height };
}

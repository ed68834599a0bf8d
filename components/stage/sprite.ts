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
  /** Text that is written above its point. */
  readonly label?: string;
  /** It is not interpolated between ticks. */
  readonly abrupt?: boolean;
}

/** Places a sprite's art, whose origin is its top left corner, on a point. */
export function spriteTransform({ art, scaleX = 1, scaleY = 1 }: Sprite, { x, y }: Point): string {
  const left = x - Math.floor(art.width / 2) * scaleX;
  return `matrix(${scaleX} 0 0 ${scaleY} ${left} ${y - art.height * scaleY})`;
}

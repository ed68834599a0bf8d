export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What is visible, in the game's pixels, and how large it is drawn. */
export interface Viewport extends Size {
  /** CSS pixels to a game pixel. */
  readonly scale: number;
  /** Device pixels to a game pixel. */
  readonly density: number;
}

export interface Framing {
  /** The whole scene. */
  readonly bounds: Size;
  /** The least that should be visible. A box of another shape shows more. */
  readonly view: Size;
  /** A small box shows less than `view`, down to this, so that the scene stays legible. */
  readonly closest?: Size;
  /** The smallest scale at which the scene is legible. */
  readonly legibleScale?: number;
}

const LEGIBLE_SCALE = 1.5;
/**
 * A whole number of device pixels keeps pixel art even, so it is used if it keeps this share of the
 * size.
 */
const WHOLE_PIXEL_SHARE = 0.85;
/** Otherwise the density goes in steps that keep tiles on whole device pixels, and so seamless. */
const DENSITY_STEP = 1 / 16;

export function fitViewport(box: Size, pixelRatio: number, framing: Framing): Viewport {
  const { bounds, view, closest = view, legibleScale = LEGIBLE_SCALE } = framing;
  const fit = (size: Size): number => Math.min(box.width / size.width, box.height / size.height);
  const exact = Math.max(fit(view), Math.min(fit(closest), legibleScale)) * pixelRatio;
  const step = Math.floor(exact) >= exact * WHOLE_PIXEL_SHARE ? 1 : DENSITY_STEP;
  const density = Math.max(DENSITY_STEP, Math.floor(exact / step) * step);
  const scale = density / pixelRatio;
  return {
    scale,
    density,
    width: Math.min(Math.floor(box.width / scale), bounds.width),
    height: Math.min(Math.floor(box.height / scale), bounds.height),
  };
}

/** Rounds a length in game pixels to whole device pixels. */
export function snap(length: number, { density }: Viewport): number {
  return Math.round(length * density) / density;
}

/** A longer move in one tick is a teleport, and is not interpolated. */
const LONGEST_MOVE = 32;

/** Where something is drawn between two ticks. */
export function between(from: Point | undefined, to: Point, fraction: number): Point {
  if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > LONGEST_MOVE) return to;
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

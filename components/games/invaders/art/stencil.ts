import { noise } from '@/components/stage/ink';
import { gridRows } from '@/components/stage/pixel-art';

/**
 * A shape with no colour yet, a string a row. `#` is lit, `+` is half lit, `o` is white hot and `=`
 * is steel.
 */
export type Stencil = readonly string[];

/** A stencil animation. With no frames it draws nothing. */
export interface Pose {
  readonly frames: readonly Stencil[];
  readonly ticksPerFrame: number;
  /** Hold the last frame instead of looping. */
  readonly once?: boolean;
}

export const UNSEEN: Pose = { frames: [], ticksPerFrame: 1 };

export const loop = (ticksPerFrame: number, frames: readonly Stencil[]): Pose => ({
  frames,
  ticksPerFrame,
});

export const once = (ticksPerFrame: number, frames: readonly Stencil[]): Pose => ({
  frames,
  ticksPerFrame,
  once: true,
});

export function stencilAt(
  { frames, ticksPerFrame, once: held }: Pose,
  ticks: number,
): Stencil | undefined {
  const index = Math.floor(Math.max(0, ticks) / ticksPerFrame);
  return frames[held ? Math.min(index, frames.length - 1) : index % frames.length];
}

/** Reads frames that are drawn side by side, with spaces between them. */
export function sheet(grid: string): Stencil[] {
  const lines = grid.trim().split('\n').map(gridRows);
  return (lines[0] ?? []).map((_, frame) => lines.map((line) => line[frame] ?? ''));
}

export function mapPixels(
  stencil: Stencil,
  change: (pixel: string, x: number, y: number) => string,
): Stencil {
  return stencil.map((row, y) => Array.from(row, (pixel, x) => change(pixel, x, y)).join(''));
}

export const isLit = (stencil: Stencil, x: number, y: number): boolean =>
  (stencil[y]?.[x] ?? '.') !== '.';

/** Completes a left half. */
export const mirror = (half: Stencil): Stencil =>
  half.map((row) => row + [...row].reverse().join(''));

/** Puts out a share of the pixels, and heats those that are next to go. */
export function dissolve(stencil: Stencil, share: number): Stencil {
  return mapPixels(stencil, (pixel, x, y) => {
    const strength = noise(x, y) - share;
    return pixel === '.' || strength < 0 ? '.' : strength < 0.15 ? 'o' : pixel;
  });
}

/** Every other pixel of the edge, half lit. */
export function dottedOutline(stencil: Stencil): Stencil {
  return mapPixels(stencil, (pixel, x, y) => {
    const buried = [-1, 1].every((by) => isLit(stencil, x + by, y) && isLit(stencil, x, y + by));
    return pixel === '.' || buried || (x + y) % 2 === 1 ? '.' : '+';
  });
}

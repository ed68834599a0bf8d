import type { Art } from './pixel-art';

export interface Animation {
  readonly frames: readonly [Art, ...Art[]];
  readonly ticksPerFrame: number;
  /** Hold the last frame instead of looping. */
  readonly once?: boolean;
}

/** The frame that an animation shows `ticks` after it began. */
export function frameAt({ frames, ticksPerFrame, once }: Animation, ticks: number): Art {
  const index = Math.floor(ticks / ticksPerFrame);
  return frames[once ? Math.min(index, frames.length - 1) : index % frames.length] ?? frames[0];
}

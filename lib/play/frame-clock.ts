import { TICKS_PER_SECOND } from '@/lib/engine/limits';

/** A longer frame is a stall. The game slows down for it, and never fast-forwards. */
const MOST_TICKS_A_FRAME = 5;

/** Turns frames of any length into whole ticks, carrying the remainder. */
export class FrameClock {
  /**
   * How far into the next tick the last frame fell, from 0 to 1. It starts half way, so that at
   * 60 Hz a frame's jitter does not make some frames run two ticks and others none.
   */
  fraction = 0.5;

  ticksFor(elapsedMs: number, speed = 1): number {
    const ticks = Math.min((elapsedMs * TICKS_PER_SECOND) / 1000, MOST_TICKS_A_FRAME);
    const due = this.fraction + Math.max(0, ticks) * speed;
    this.fraction = due % 1;
    return Math.floor(due);
  }
}

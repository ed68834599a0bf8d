import type { Point } from '@/components/stage/viewport';
import { drag, type Input } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { DRAG_CAP, TRAVEL } from '@/lib/games/windows/tuning';

/**
 * Turns a pointer's movement, of any speed, into each tick's capped drag. Movement over the cap is
 * carried into the next ticks, but movement past the desk's edge is dropped.
 */
export class DragLimiter {
  private slack = { x: 0, y: 0 };

  /** In desk pixels. */
  pull(dx: number, dy: number): void {
    this.slack = { x: this.slack.x + dx, y: this.slack.y + dy };
  }

  letGo(): void {
    this.slack = { x: 0, y: 0 };
  }

  /** This tick's drag, for a window that is at `window` on the desk. */
  take(window: Point): Input {
    const along = (axis: 'x' | 'y'): number => {
      const pixels = Math.trunc(clamp(this.slack[axis], -DRAG_CAP, DRAG_CAP));
      const jammed = Math.abs(window[axis] + pixels) > TRAVEL[axis];
      this.slack[axis] = jammed ? 0 : this.slack[axis] - pixels;
      return pixels;
    };
    return drag(along('x'), along('y'));
  }
}

import type { Point } from '@/components/stage/viewport';
import { drag, type Input } from '@/lib/engine/input';
import { clamp } from '@/lib/engine/numbers';
import { DRAG_CAP } from '@/lib/games/windows/tuning';

/**
 * Turns a pointer's movement, of any speed, into each tick's capped drag. Movement over the cap is
 * carried into the next ticks, but movement that the window could not follow is dropped.
 */
export class DragLimiter {
  private slack = { x: 0, y: 0 };
  /** The last tick's drag, and where the corner was before it. */
  private asked = { x: 0, y: 0 };
  private corner: Point = { x: 0, y: 0 };

  /** In desk pixels. */
  pull(dx: number, dy: number): void {
    this.slack = { x: this.slack.x + dx, y: this.slack.y + dy };
  }

  letGo(): void {
    this.slack = { x: 0, y: 0 };
    this.asked = { x: 0, y: 0 };
  }

  /** This tick's drag. `corner` is where the window's bottom right corner is, which every drag moves. */
  take(corner: Point): Input {
    const along = (axis: 'x' | 'y'): number => {
      const wasHeldBack = Math.abs(corner[axis] - this.corner[axis]) < Math.abs(this.asked[axis]);
      if (wasHeldBack && this.slack[axis] * this.asked[axis] > 0)
        this.slack[axis] = clamp(this.slack[axis], -DRAG_CAP, DRAG_CAP);
      this.asked[axis] = Math.trunc(clamp(this.slack[axis], -DRAG_CAP, DRAG_CAP));
      this.slack[axis] -= this.asked[axis];
      return this.asked[axis];
    };
    const input = drag(along('x'), along('y'));
    this.corner = corner;
    return input;
  }
}

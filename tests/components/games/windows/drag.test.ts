import { afterEach, describe, expect, test, vi } from 'vitest';
import { POSES } from '@/components/games/windows/sprites';
import { watchRealWindow } from '@/components/games/windows/input/real-window';
import { DragLimiter } from '@/components/games/windows/input/drag-limiter';
import { dragOf } from '@/lib/engine/input';

/** Each tick's drag, of a window that follows until it has gone `room` to the right. */
function drags(limiter, count, room = Infinity) {
  let x = 0;
  return Array.from({ length: count }, () => {
    const [dx] = dragOf(limiter.take({ x, y: 0 }));
    x = Math.min(x + dx, room);
    return dx;
  });
}

afterEach(() => vi.unstubAllGlobals());

describe('the drag limiter', () => {
  test('spreads a fast pull over ticks, at the cap', () => {
    const limiter = new DragLimiter();
    limiter.pull(-15, 0);
    expect(drags(limiter, 4)).toEqual([-6, -6, -3, 0]);
  });

  test('adds up pulls of less than a pixel', () => {
    const limiter = new DragLimiter();
    expect([0.5, 0.5, 0.5].map((dx) => (limiter.pull(dx, 0), drags(limiter, 1)[0]))).toEqual([
      0, 1, 0,
    ]);
  });

  test('forgets what the window could not follow', () => {
    const limiter = new DragLimiter();
    limiter.pull(500, 0);
    expect(drags(limiter, 5, 6)).toEqual([6, 6, 6, 0, 0]);
  });
});

test('the real window reports its moves, but not a leap or a resize', () => {
  const put = (screenX, outerWidth = 900) =>
    Object.entries({ screenX, screenY: 0, outerWidth, outerHeight: 600 }).forEach((entry) =>
      vi.stubGlobal(...entry),
    );
  put(100);
  const moved = watchRealWindow();
  const after = (...place) => (put(...place), moved().x);
  expect([after(130), after(900), after(890), after(880, 1200)]).toEqual([30, 0, -10, 0]);
});

test('a walk has four frames, all different', () => {
  expect(new Set(POSES.walking.frames.map((art) => JSON.stringify(art))).size).toBe(4);
});

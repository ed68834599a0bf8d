import { afterEach, describe, expect, test, vi } from 'vitest';
import { POSES } from '@/components/games/windows/sprites';
import { watchRealWindow } from '@/components/games/windows/input/real-window';
import { DragLimiter } from '@/components/games/windows/input/drag-limiter';
import { dragOf } from '@/lib/engine/input';

const MIDDLE = { x: 0, y: 0 };
const drags = (limiter, count, at = MIDDLE) =>
  Array.from({ length: count }, () => dragOf(limiter.take(at))[0]);

afterEach(() => vi.unstubAllGlobals());

describe('the tether', () => {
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

  test("forgets what the desk's edge held back", () => {
    const limiter = new DragLimiter();
    limiter.pull(500, 0);
    expect(drags(limiter, 2, { x: 80, y: 0 })).toEqual([6, 0]);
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

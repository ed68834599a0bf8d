/** The clock that replaces a page's own. Tests use it through `clock.ts`. */

export interface PageClock {
  /** While this is true, frames come only from `runTicks`. */
  held: boolean;
  runTicks(count: number): void;
  skipWait(ms: number): void;
}

declare global {
  interface Window {
    testClock: PageClock;
  }
}

/**
 * Runs in the page before its scripts, so it may use nothing from outside itself. It leaves `Date`
 * and `performance.now` alone, since the browser's own animations are scheduled by them.
 */
export function replaceClock(): void {
  const TICK_MS = 1000 / 60;
  /** Painting is most of what play costs. The arcade runs at most five ticks in a frame. */
  const TICKS_A_FRAME = 4;

  const realSetTimeout = window.setTimeout.bind(window);
  const realClearTimeout = window.clearTimeout.bind(window);
  const timers = new Map<number, { dueAt: number; fire(): void }>();
  const frameRequests = new Map<number, FrameRequestCallback>();
  let lastRequest = 0;
  let frameTime = performance.now();
  let skippedMs = 0;
  const timerTime = () => performance.now() + skippedMs;

  function runFrame(elapsedMs: number): void {
    frameTime += elapsedMs;
    for (const [id, callback] of [...frameRequests]) {
      if (frameRequests.delete(id)) callback(frameTime);
    }
  }

  /** Fires the timers that fall due in order, including any that those set. */
  function skipWait(ms: number): void {
    const endAt = timerTime() + ms;
    const skippedBefore = skippedMs;
    for (;;) {
      const [next] = [...timers.values()].sort((a, b) => a.dueAt - b.dueAt);
      if (!next || next.dueAt > endAt) break;
      skippedMs += Math.max(0, next.dueAt - timerTime());
      next.fire();
    }
    skippedMs = Math.max(skippedMs, skippedBefore + ms);
  }

  function runTicks(count: number): void {
    // A game that has just started takes its first frame only as the time to count from.
    runFrame(0);
    for (let left = count; left > 0; left -= TICKS_A_FRAME) {
      const elapsedMs = Math.min(left, TICKS_A_FRAME) * TICK_MS;
      runFrame(elapsedMs);
      skipWait(elapsedMs);
    }
  }

  window.testClock = { held: false, runTicks, skipWait };

  let lastRealFrame = performance.now();
  setInterval(
    () => {
      const elapsedMs = performance.now() - lastRealFrame;
      lastRealFrame += elapsedMs;
      if (!window.testClock.held) runFrame(elapsedMs);
    },
    Math.floor(TICKS_A_FRAME * TICK_MS),
  );

  Object.assign(window, {
    requestAnimationFrame(callback: FrameRequestCallback) {
      frameRequests.set(++lastRequest, callback);
      return lastRequest;
    },
    cancelAnimationFrame: (id: number) => void frameRequests.delete(id),
    setTimeout(callback: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]) {
      const fire = () => {
        clearTimeout(id);
        callback(...args);
      };
      const id = realSetTimeout(fire, delayMs);
      // A timer without a delay waits for nothing. It only lets the browser take a turn.
      if (delayMs > 0) timers.set(id, { dueAt: timerTime() + delayMs, fire });
      return id;
    },
    clearTimeout(id: number) {
      timers.delete(id);
      realClearTimeout(id);
    },
  });
}

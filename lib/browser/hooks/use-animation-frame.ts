import { useEffect, useEffectEvent } from 'react';

/** Calls `onFrame` once a frame with the time since the last. While not `running` it costs nothing. */
export function useAnimationFrame(running: boolean, onFrame: (elapsedMs: number) => void): void {
  const handleFrame = useEffectEvent(onFrame);
  useEffect(() => {
    if (!running) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      handleFrame(now - (last ?? now));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [running]);
}

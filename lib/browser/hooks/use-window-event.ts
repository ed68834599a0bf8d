import { useEffect, useEffectEvent } from 'react';

/** `visibilitychange` is fired at the document, and bubbles to the window. */
type WindowEvents = WindowEventMap & { visibilitychange: Event };

export function useWindowEvent<Type extends keyof WindowEvents>(
  type: Type,
  listener: (event: WindowEvents[Type]) => void,
): void {
  const handle = useEffectEvent(listener);
  useEffect(() => {
    const forward = (event: Event): void => handle(event as WindowEvents[Type]);
    window.addEventListener(type, forward);
    return () => window.removeEventListener(type, forward);
  }, [type]);
}

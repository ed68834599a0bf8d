import { useEffect, useRef, type RefObject } from 'react';

const QUIET_MS = 1500;

/** Focuses a button once the keys have rested, so that a last press of Fire or Jump does not press it. */
export function useLateFocus(isShown: boolean): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isShown) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function focus(): void {
      if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
    }
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(focus, QUIET_MS);
    }
    wait();
    addEventListener('keydown', wait);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', wait);
    };
  }, [isShown]);
  return button;
}

import { useEffect, useState, type RefObject } from 'react';

/** Whether any of an element is in the window, and whether it ever has been. */
export function useOnScreen(ref: RefObject<Element | null>): { now: boolean; ever: boolean } {
  const [seen, setSeen] = useState({ now: false, ever: false });
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      const now = entries.at(-1)?.isIntersecting ?? false;
      setSeen(({ ever }) => ({ now, ever: ever || now }));
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return seen;
}

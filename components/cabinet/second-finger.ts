import type { TouchEvent } from 'react';

/** A browser makes no click of a tap while another finger is down, as one is on the d-pad. This does. */
export function clickWithSecondFinger(event: TouchEvent): void {
  if (event.touches.length === 0) return;
  for (const { target, clientX, clientY } of Array.from(event.changedTouches)) {
    const control = target instanceof Element && target.closest<HTMLElement>('a, button');
    if (!control || !control.contains(document.elementFromPoint(clientX, clientY))) continue;
    event.preventDefault();
    control.click();
  }
}

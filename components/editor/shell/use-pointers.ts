import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import type { Camera, Point } from '@/lib/editor/camera';
import type { PointerHandler, Pointer } from '@/lib/editor/pointer-handler';
import { isTyping } from './commands';

const RIGHT_BUTTON = 2;

function pointerOf(event: PointerEvent): Pointer {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return {
    x: event.clientX - left,
    y: event.clientY - top,
    touch: event.pointerType === 'touch',
    shift: event.shiftKey,
    alt: event.altKey,
    mod: event.ctrlKey || event.metaKey,
  };
}

/** One finger went from `from` to `to` while another rested: the board stays under both. */
function pinch(camera: Camera, from: Point, to: Point, resting: Point): void {
  const gap = ({ x, y }: Point): number => Math.hypot(x - resting.x, y - resting.y) || 1;
  camera.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  camera.zoomBy(gap(to) / gap(from), { x: (to.x + resting.x) / 2, y: (to.y + resting.y) / 2 });
}

interface Pointers {
  readonly handlers: DOMAttributes<HTMLElement>;
  readonly spaceHeld: boolean;
}

/** Turns a surface's pointer events into a handler's gestures. */
export function usePointers(camera: Camera, handler: PointerHandler): Pointers {
  const down = useRef(new Map<number, Pointer>());
  const pinching = useRef(false);
  const [spaceHeld, setSpaceHeld] = useState(false);
  useWindowEvent('keydown', (event) => event.code === 'Space' && setSpaceHeld(!isTyping(event)));
  useWindowEvent('keyup', ({ code }) => code === 'Space' && setSpaceHeld(false));
  useWindowEvent('blur', () => setSpaceHeld(false));

  const lift = ({ pointerId }: PointerEvent, end: 'release' | 'cancel'): void => {
    if (!down.current.delete(pointerId) || down.current.size > 0) return;
    pinching.current = false;
    handler[end]();
  };
  const handlers: Pointers['handlers'] = {
    onPointerDown(event) {
      // Taking the focus first ends any typing in the panel, as a step of its own.
      event.currentTarget.focus({ preventScroll: true });
      event.currentTarget.setPointerCapture(event.pointerId);
      const pointer = pointerOf(event);
      down.current.set(event.pointerId, pointer);
      pinching.current = down.current.size > 1;
      if (pinching.current) handler.pinch();
      else if (event.button === RIGHT_BUTTON && handler.pressOther) handler.pressOther(pointer);
      else if (event.button !== 0 || spaceHeld) handler.grab(pointer);
      else handler.press(pointer);
    },
    onPointerMove(event) {
      const pointer = pointerOf(event);
      const before = down.current.get(event.pointerId);
      if (before) down.current.set(event.pointerId, pointer);
      const other = [...down.current.values()].find((each) => each !== pointer);
      if (!pinching.current) handler.move(pointer);
      else if (before && other) pinch(camera, before, pointer, other);
      else if (before) camera.panBy(pointer.x - before.x, pointer.y - before.y);
    },
    onPointerUp: (event) => lift(event, 'release'),
    onPointerCancel: (event) => lift(event, 'cancel'),
    onDoubleClick: () => handler.doubleClick?.(),
    onPointerLeave: () => handler.leave(),
    // A tap's late mouse event would take the focus back from a field that the tap opened.
    onMouseDown: (event) => event.preventDefault(),
    // On Linux, letting go of the middle button would paste.
    onMouseUp: (event) => event.preventDefault(),
    onContextMenu: (event) => event.preventDefault(),
  };
  return { handlers, spaceHeld };
}

import { use, useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { PadContext } from '@/components/stage/pad-context';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import { RESIZE } from '@/lib/games/windows/buttons';
import { useDrag } from './use-drag';
import styles from '../windows.module.css';

/** The pad's name for a pointer that holds the corner. */
const CORNER = 'corner';
/** In CSS pixels: how near to the corner counts as on it. */
const CORNER_REACH = 26;

function isOnCorner({ clientX, clientY }: PointerEvent): boolean {
  return [...document.querySelectorAll('[data-corner]')].some((corner) => {
    const { x, y, width, height } = corner.getBoundingClientRect();
    return Math.hypot(clientX - x - width / 2, clientY - y - height / 2) < CORNER_REACH;
  });
}

/** Pointer and finger: a drag of the window's corner resizes it, and any other drag moves it. */
export function DragSurface(): ReactElement | null {
  const pad = use(PadContext)?.pad;
  const { scale } = useStage().viewport;
  const limiter = useDrag(scale);
  const grip = useRef<(Point & { id: number }) | null>(null);
  const [resizes, setResizes] = useState(false);
  useEffect(() => () => pad?.release(CORNER), [pad]);
  if (!pad) return null;

  const grab = (event: PointerEvent): void => {
    const { pointerId: id, clientX: x, clientY: y, currentTarget } = event;
    currentTarget.setPointerCapture(id);
    grip.current = { id, x, y };
    if (isOnCorner(event)) pad.press(CORNER, RESIZE);
  };
  const pull = (event: PointerEvent): void => {
    const { pointerId: id, clientX: x, clientY: y, buttons } = event;
    if (buttons === 0) return setResizes(isOnCorner(event));
    if (grip.current?.id !== id) return;
    limiter.pull((x - grip.current.x) / scale, (y - grip.current.y) / scale);
    grip.current = { id, x, y };
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (grip.current?.id !== pointerId) return;
    grip.current = null;
    limiter.letGo();
    pad.release(CORNER);
  };

  return (
    <div
      className={styles.hands}
      data-resizes={resizes}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    />
  );
}

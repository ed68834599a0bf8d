import { use, useRef, type PointerEvent, type ReactElement } from 'react';
import { PadContext } from '@/components/stage/pad-context';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import { useDrag } from './use-drag';
import styles from '../windows.module.css';

/** Pointer and finger: a drag anywhere on the desk moves the window. */
export function DragSurface(): ReactElement | null {
  const hands = use(PadContext);
  const { scale } = useStage().viewport;
  const limiter = useDrag(scale);
  const grip = useRef<(Point & { id: number }) | null>(null);
  if (!hands) return null;

  const grab = ({ pointerId: id, clientX: x, clientY: y, target }: PointerEvent): void => {
    (target as Element).setPointerCapture(id);
    grip.current = { id, x, y };
  };
  const pull = ({ pointerId: id, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    if (grip.current?.id !== id || buttons === 0) return;
    limiter.pull((x - grip.current.x) / scale, (y - grip.current.y) / scale);
    grip.current = { id, x, y };
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    if (grip.current?.id !== pointerId) return;
    grip.current = null;
    limiter.letGo();
  };

  return (
    <div
      className={styles.hands}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    />
  );
}

import { use, useRef, type PointerEvent, type ReactElement } from 'react';
import { PadContext } from '@/components/stage/pad-context';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import { LEFT, RIGHT } from '@/lib/engine/input';
import { JUMP } from '@/lib/games/windows/buttons';
import { useDrag } from './use-drag';
import styles from './windows.module.css';

/**
 * Pointer and finger. A drag anywhere moves the window. On a touch screen one thumb walks, and the
 * other presses to jump and slides on to drag.
 */
export function Hands(): ReactElement | null {
  const pad = use(PadContext);
  const { scale } = useStage().viewport;
  const tether = useDrag(scale);
  const grip = useRef<(Point & { id: number }) | null>(null);
  if (!pad) return null;

  const grab = ({ pointerId: id, clientX: x, clientY: y, target }: PointerEvent): void => {
    (target as Element).setPointerCapture(id);
    grip.current = { id, x, y };
  };
  const pull = ({ pointerId: id, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    if (grip.current?.id !== id || buttons === 0) return;
    tether.pull((x - grip.current.x) / scale, (y - grip.current.y) / scale);
    grip.current = { id, x, y };
  };
  const letGo = ({ pointerId }: PointerEvent): void => {
    pad.release(`touch ${pointerId}`);
    if (grip.current?.id !== pointerId) return;
    grip.current = null;
    tether.letGo();
  };
  const walk = (event: PointerEvent): void => {
    event.stopPropagation();
    if (event.buttons === 0) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    pad.press(`touch ${event.pointerId}`, event.clientX < left + width / 2 ? LEFT : RIGHT);
  };

  return (
    <div
      className={styles.hands}
      onPointerDown={grab}
      onPointerMove={pull}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <div className={styles.thumbs}>
        <div className={styles.walk} onPointerDown={walk} onPointerMove={walk}>
          ← →
        </div>
        <div
          className={styles.jump}
          onPointerDown={({ pointerId }) => pad.press(`touch ${pointerId}`, JUMP)}
        >
          Jump
        </div>
      </div>
    </div>
  );
}

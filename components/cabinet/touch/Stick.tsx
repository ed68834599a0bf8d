import { useState, type PointerEvent, type ReactElement } from 'react';
import type { Direction } from '@/lib/browser/input/bindings';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import { DOWN, LEFT, RIGHT, UP } from '@/lib/engine/input';
import styles from './Touch.module.css';

const INPUTS = { left: LEFT, right: RIGHT, up: UP, down: DOWN } as const;

/** CSS pixels round the centre that press nothing. */
const DEAD_ZONE = 10;
/** The lesser direction counts once it is this share of the greater, which keeps diagonals narrow. */
const DIAGONAL = 0.7;

function waysAt(x: number, y: number, offered: readonly Direction[]): Direction[] {
  const across: Direction = x < 0 ? 'left' : 'right';
  const along: Direction = y < 0 ? 'up' : 'down';
  const wide = offered.includes(across) ? Math.abs(x) : 0;
  const tall = offered.includes(along) ? Math.abs(y) : 0;
  const counts = (own: number, other: number): boolean =>
    own > DEAD_ZONE && own >= other * DIAGONAL;
  return [...(counts(wide, tall) ? [across] : []), ...(counts(tall, wide) ? [along] : [])];
}

interface Props {
  readonly pad: ButtonPad;
  readonly offered: readonly Direction[];
}

/** A d-pad with the directions that a game uses. The thumb slides from one to another, and may stray off it. */
export function Stick({ pad, offered }: Props): ReactElement {
  const [held, setHeld] = useState<readonly Direction[]>([]);

  function hold(ways: readonly Direction[]): void {
    for (const way of offered) {
      if (ways.includes(way)) pad.press(`touch ${way}`, INPUTS[way]);
      else pad.release(`touch ${way}`);
    }
    setHeld((before) => (before.join() === ways.join() ? before : ways));
  }

  function follow({ currentTarget, pointerId, type, clientX, clientY }: PointerEvent): void {
    if (type === 'pointerdown') currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    hold(waysAt(clientX - left - width / 2, clientY - top - height / 2, offered));
  }

  return (
    <div
      className={styles.stick}
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={() => hold([])}
    >
      <div data-rocker={!offered.includes('up') && !offered.includes('down')}>
        {offered.map((way) => (
          <span key={way} data-touch={way} data-held={held.includes(way)} />
        ))}
      </div>
    </div>
  );
}

import { useRef, useState, type PointerEvent, type ReactElement } from 'react';
import { actionsOf } from '@/lib/browser/input/bindings';
import type { ButtonPad } from '@/lib/browser/input/button-pad';
import { inputOf } from '@/lib/browser/input/use-pad';
import type { Control, Game } from '@/lib/engine/game';
import styles from './Touch.module.css';

/** The button whose centre is nearest, so that the whole corner is a target. */
function nearestButton({ currentTarget, clientX, clientY }: PointerEvent): string | undefined {
  const away = (element: Element): number => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return Math.hypot(clientX - left - width / 2, clientY - top - height / 2);
  };
  const buttons = [...currentTarget.querySelectorAll<HTMLElement>('[data-touch]')];
  return buttons.sort((a, b) => away(a) - away(b))[0]?.dataset.touch;
}

interface Props {
  readonly game: Game;
  readonly pad: ButtonPad;
  /** Those of the game's controls that do something in this level. */
  readonly controls: readonly Control[];
}

/** A game's own buttons. A thumb rolls from one to another, or in a game that steers, slides to steer. */
export function Actions({ game, pad, controls }: Props): ReactElement {
  const steers = controls.some(({ steer }) => steer);
  const actions = actionsOf(controls);
  const thumbs = useRef(new Map<number, { button: string; x: number; y: number }>());
  const [held, setHeld] = useState('');
  const show = (): void => setHeld([...thumbs.current.values()].map(({ button }) => button).join());

  function follow(event: PointerEvent): void {
    const { pointerId, clientX: x, clientY: y } = event;
    const thumb = thumbs.current.get(pointerId);
    const button = thumb && steers ? thumb.button : nearestButton(event);
    if (!button || (!thumb && event.type !== 'pointerdown')) return;
    if (!thumb) event.currentTarget.setPointerCapture(pointerId);
    if (thumb && steers) pad.slide({ x: x - thumb.x, y: y - thumb.y });
    pad.press(`touch ${pointerId}`, inputOf(game, button));
    thumbs.current.set(pointerId, { button, x, y });
    show();
  }

  function lift({ pointerId }: PointerEvent): void {
    pad.release(`touch ${pointerId}`);
    thumbs.current.delete(pointerId);
    show();
  }

  return (
    <div
      className={styles.actions}
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={lift}
    >
      {actions.map(({ button = '', label }) => (
        <span
          key={button}
          data-touch={button}
          data-held={held.split(',').includes(button)}
          data-placed={actions[0]?.pad !== undefined}
        >
          {label}
          {steers && <small>and slide</small>}
        </span>
      ))}
    </div>
  );
}

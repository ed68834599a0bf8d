import { useEffect, useRef } from 'react';
import type { Direction } from './bindings';
import { focused, moveFocus, turn } from './focus';
import type { PadButton } from './gamepad';
import { usePadButtons } from './gamepads';
import { TRAILING_PRESS_MS } from './use-pad';

const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 120;
const NOTCHES: Readonly<Partial<Record<PadButton, number>>> = { left: -1, right: 1 };

const isDirection = (button: PadButton): button is Direction => /^[a-z]/.test(button);

/** A cabinet sets this attribute while its game is using the gamepad. */
const isInPlay = (): boolean => document.querySelector('[data-takes-pad="true"]') !== null;

function go(direction: Direction): void {
  const from = isInPlay() ? null : focused();
  const notch = NOTCHES[direction];
  if (from && !(notch && turn(from, notch))) moveFocus(from, direction);
}

function goBack(): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  if (dialog) dialog.close();
  else if (!document.querySelector('[data-takes-pad]') && location.pathname !== '/') history.back();
}

/** Lets a gamepad work any page: directions move the focus, A presses and B goes back. */
export function usePadNavigation(onText: (field: HTMLInputElement) => void): void {
  const repeat = useRef<ReturnType<typeof setTimeout>>(undefined);
  const playedAt = useRef(-Infinity);
  useEffect(() => () => clearTimeout(repeat.current), []);

  function keepGoing(direction: Direction, waitMs: number): void {
    go(direction);
    repeat.current = setTimeout(() => keepGoing(direction, REPEAT_EVERY_MS), waitMs);
  }

  function press(): void {
    const target = focused();
    const isText = target instanceof HTMLInputElement && /^(text|search)$/.test(target.type);
    if (isText && !target.readOnly) onText(target);
    else target?.click();
  }

  usePadButtons((button, isDown) => {
    clearTimeout(repeat.current);
    if (!isDown) return;
    const now = performance.now();
    const trailing = now - playedAt.current < TRAILING_PRESS_MS;
    if (isInPlay() || trailing) playedAt.current = button === 'Start' ? -Infinity : now;
    else if (isDirection(button)) keepGoing(button, REPEAT_AFTER_MS);
    else if (button === 'A') press();
    else if (button === 'B') goBack();
  });
}

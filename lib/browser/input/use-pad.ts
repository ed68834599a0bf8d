import { useEffect, useRef, useState } from 'react';
import type { Control, Game } from '@/lib/engine/game';
import { RETRY, type Input } from '@/lib/engine/input';
import { useWindowEvent } from '../hooks/use-window-event';
import { CABINET_KEYS, padButtonsOf, useControls } from './bindings';
import { ButtonPad } from './button-pad';
import { gamepads, usePadButtons } from './gamepads';
import { isForTheGame } from './keys';

/** A press this soon after play stops was meant for the game, so the new screen ignores it. */
export const TRAILING_PRESS_MS = 450;

interface Options {
  /** Whether the game's keys are kept from the page, which would scroll or click with them. */
  readonly capture: boolean;
  /** Whether restarting gives up the attempt, as an input that is recorded. */
  readonly retry: boolean;
}

export const inputOf = (game: Game, button: string): Input => 1 << game.buttons.indexOf(button);

/**
 * A pad driven by the game's keys and by any gamepad. It listens in menus too, so that a button held
 * through a countdown counts.
 */
export function usePad(game: Game, { capture, retry }: Options): ButtonPad {
  const [pad] = useState(() => new ButtonPad());
  const controls = useControls(game.about);
  const capturedAt = useRef(-Infinity);

  function hold(holder: string, { button, steer }: Control): void {
    if (button) pad.press(holder, inputOf(game, button));
    if (steer) pad.steer(holder, steer);
  }

  useWindowEvent('keydown', (event) => {
    const { code } = event;
    const control = controls.find(({ keys }) => keys.includes(code));
    const retrying = retry && CABINET_KEYS.restart.some((key) => key === code);
    const now = performance.now();
    const trailing = control && now - capturedAt.current < TRAILING_PRESS_MS;
    // These scroll a page, even in a game that has no use for them.
    const wanted = control || retrying || /^(Arrow|Space|Page|Home|End)/.test(code);
    const captured = wanted && (trailing || capture) && isForTheGame(event);
    capturedAt.current = captured ? now : -Infinity;
    if (captured) event.preventDefault();
    if (!isForTheGame(event)) return;
    if (retrying) pad.press(code, RETRY);
    else if (control) hold(code, control);
  });
  useWindowEvent('keyup', ({ code, key }) => {
    // macOS sends no keyup for keys that were let go while Cmd was down.
    if (key === 'Meta') pad.releaseAll();
    else pad.release(code);
  });
  useWindowEvent('blur', () => pad.releaseAll());
  useWindowEvent('contextmenu', ({ defaultPrevented }) => defaultPrevented || pad.releaseAll());

  usePadButtons((button, isDown) => {
    const holder = `pad ${button}`;
    const control = controls.find((each) => padButtonsOf(each, controls).includes(button));
    if (!isDown) pad.release(holder);
    else if (button === 'Back' && retry) pad.press(holder, RETRY);
    // The press that chose Start or Resume is not also a jump.
    else if (control && (capture || control.button === button)) hold(holder, control);
  });
  useEffect(() => gamepads.subscribe(({ tilt }) => pad.steer('stick', tilt)), [pad]);

  return pad;
}

import { useRef, useState } from 'react';
import type { Game } from '@/lib/engine/game';
import { IDLE, RETRY, type Input } from '@/lib/engine/input';
import { useWindowEvent } from '../use-window-event';
import { ButtonPad } from './button-pad';
import { isForTheGame, isShortcut } from './keys';

/** Presses that follow play this closely are still meant for it, and not for the screen that has come up. */
const TRAILING_PRESS_MS = 450;

interface Options {
  /** Whether the game's keys are kept from the page, which would scroll or click with them. */
  readonly capture: boolean;
  /** Whether R gives up the attempt, as an input that is recorded. */
  readonly retry: boolean;
}

function buttonFor(game: Game, code: string, retry: boolean): Input | undefined {
  if (retry && code === 'KeyR') return RETRY;
  const control = game.about.controls.find(({ keys }) => keys.includes(code));
  return control && (control.button ? 1 << game.buttons.indexOf(control.button) : IDLE);
}

/** A pad driven by the game's keys. It listens in menus too, so a key held through a countdown counts. */
export function useKeyboard(game: Game, { capture, retry }: Options): ButtonPad {
  const [pad] = useState(() => new ButtonPad());
  const capturedAt = useRef(-Infinity);

  useWindowEvent('keydown', (event) => {
    const button = buttonFor(game, event.code, retry);
    const now = performance.now();
    const trailing = now - capturedAt.current < TRAILING_PRESS_MS;
    const captured = button !== undefined && (trailing || capture) && !isShortcut(event);
    capturedAt.current = captured ? now : -Infinity;
    if (captured) event.preventDefault();
    if (button === undefined || !isForTheGame(event)) return;
    pad.press(event.code, button);
  });
  useWindowEvent('keyup', ({ code, key }) => {
    // macOS sends no keyup for keys that were let go while Cmd was down.
    if (key === 'Meta') pad.releaseAll();
    else pad.release(code);
  });
  useWindowEvent('blur', () => pad.releaseAll());

  return pad;
}

/** Which keys and pad buttons work a game's controls. */

import { useMemo } from 'react';
import * as v from 'valibot';
import type { About, Control } from '@/lib/engine/game';
import { Slot, useSlot } from '../saves/slot';
import type { PadButton } from './gamepad';

/** The keys that the player has chosen, by `controlId`. A control that is absent has its own. */
export type Bindings = Readonly<Record<string, string[]>>;

const bindingsSchema = v.record(v.string(), v.array(v.string()));
const NO_BINDINGS: Bindings = {};

export const bindingsOf = (game: string): Slot<Bindings> =>
  new Slot<Bindings>(`keys:${game}`, bindingsSchema, NO_BINDINGS);

export const controlId = ({ button, steer }: Control): string =>
  button ?? `steer ${steer?.x},${steer?.y}`;

/** The cabinet's own keys, the same in every game. */
export const CABINET_KEYS = {
  pause: ['Escape', 'KeyP'],
  restart: ['KeyR'],
  xRay: ['Backquote'],
} as const;

/** For a game that offers it. A key that the player has given to a control keeps that meaning. */
export const REWIND = { key: 'Backspace', pad: 'Y' } as const;

/** Why a game may not have a key, if it may not. */
export function reservationOf(code: string): string | undefined {
  const has = (keys: readonly string[]): boolean => keys.includes(code);
  if (has(CABINET_KEYS.pause)) return 'pauses every game';
  if (has(CABINET_KEYS.restart)) return 'restarts every game';
  if (has(CABINET_KEYS.xRay)) return 'opens the X-ray';
  if (/^(Tab|Enter|NumpadEnter)$/.test(code)) return 'works the menus';
  return /^(Control|Alt|Meta|OS|F\d|CapsLock|$)/.test(code) ? 'belongs to the browser' : undefined;
}

export function bind(controls: readonly Control[], bindings: Bindings): Control[] {
  return controls.map((each) => ({ ...each, keys: bindings[controlId(each)] ?? each.keys }));
}

/** A game's controls, on the keys that the player has chosen. */
export function useControls({ id, controls }: About): readonly Control[] {
  const bindings = useSlot(bindingsOf(id));
  return useMemo(() => bind(controls, bindings), [controls, bindings]);
}

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const directionOf = ({ button }: Control): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === button);

/** The controls that are buttons of the game's own, such as jump. The first is the main one. */
export const actionsOf = (controls: readonly Control[]): Control[] =>
  controls.filter((control) => control.button && !directionOf(control));

const ACTION_BUTTONS: readonly (readonly PadButton[])[] = [['A', 'L'], ['X', 'B', 'R'], ['Y']];

export function padButtonsOf(control: Control, controls: readonly Control[]): readonly PadButton[] {
  const direction = directionOf(control);
  if (direction) return [direction];
  return control.pad ?? ACTION_BUTTONS[actionsOf(controls).indexOf(control)] ?? [];
}

/** What a press means to the screens round a game. */
export type Meaning = 'pause' | 'restart' | 'other';

export const meaningOf = (code: string): Meaning =>
  (['pause', 'restart'] as const).find((name) => CABINET_KEYS[name].some((key) => key === code)) ??
  'other';

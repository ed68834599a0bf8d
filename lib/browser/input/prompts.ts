import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { About, Control } from '@/lib/engine/game';
import { CABINET_KEYS, directionOf, padButtonsOf, REWIND, useControls } from './bindings';
import { hardware, type Device } from './device';
import { keyLabel } from './keys';

/** The most keys that a button's row shows. A game may bind more. */
const KEYS_SHOWN = 2;

const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };

/** What the device in use calls things. */
export interface Prompts {
  readonly device: Device;
  readonly controls: readonly Control[];
  readonly pause: readonly string[];
  readonly restart: readonly string[];
  /** On touch it is an icon. */
  readonly rewind?: readonly string[];
  /** In play, only a keyboard can open the X-ray. */
  readonly xRay?: readonly string[];
  namesOf(control: Control): readonly string[];
}

export function usePrompts(about: About): Prompts {
  const controls = useControls(about);
  const { device, caps } = useStore(hardware);
  return useMemo(() => {
    const capsOf = (keys: readonly string[]): string[] =>
      keys.slice(0, KEYS_SHOWN).map((code) => keyLabel(code, caps));
    const byDevice: Record<Device, Omit<Prompts, 'device' | 'controls'>> = {
      keyboard: {
        pause: capsOf(CABINET_KEYS.pause),
        restart: capsOf(CABINET_KEYS.restart),
        rewind: capsOf([REWIND.key]),
        xRay: capsOf(CABINET_KEYS.xRay),
        namesOf: ({ keys }) => capsOf(keys),
      },
      gamepad: {
        pause: ['Start'],
        restart: ['Back'],
        rewind: [REWIND.pad],
        namesOf: (control) =>
          control.steer
            ? ['Right stick']
            : padButtonsOf(control, controls)
                .slice(0, KEYS_SHOWN)
                .map((name) => ARROWS[name] ?? name),
      },
      touch: {
        pause: ['Pause'],
        restart: ['Restart'],
        namesOf: (control) => [
          control.steer ? 'Slide' : (ARROWS[directionOf(control) ?? ''] ?? control.label),
        ],
      },
    };
    return { device, controls, ...byDevice[device] };
  }, [controls, device, caps]);
}

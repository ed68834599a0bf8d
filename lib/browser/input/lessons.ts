import { useCallback } from 'react';
import type { About } from '@/lib/engine/game';
import { directionOf } from './bindings';
import { usePrompts, type Prompts } from './prompts';

/** Fills in the `{names}` of controls in a level's words. */
export type Say = (text: string) => string;

function moving({ device, controls, namesOf }: Prompts): string {
  if (device === 'gamepad') return 'the stick';
  const names = controls.flatMap((control) => (directionOf(control) && namesOf(control)[0]) ?? []);
  return names.every((name) => '←→↑↓'.includes(name)) ? 'the arrows' : names.join(' ');
}

function steering({ device, controls, namesOf }: Prompts): string {
  if (device === 'gamepad') return 'the right stick';
  if (device === 'touch') return 'a sliding thumb';
  return controls.flatMap((control) => (control.steer && namesOf(control)[0]) ?? []).join('');
}

function nameFor(prompts: Prompts, word: string): string | undefined {
  if (word === 'move') return moving(prompts);
  if (word === 'steer') return steering(prompts);
  if (word === 'restart') return prompts.restart[0];
  const control = prompts.controls.find(({ button }) => button === word);
  return control && (prompts.namesOf(control)[0] ?? control.label);
}

/** Lets a level teach its controls by the names that they have on the device in use. */
export function useSay(about: About): Say {
  const prompts = usePrompts(about);
  return useCallback(
    (text) =>
      text.replace(/\{([a-z-]+)\}/g, (written, word: string) => nameFor(prompts, word) ?? written),
    [prompts],
  );
}

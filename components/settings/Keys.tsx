import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/Button';
import { bindingsOf, controlId, reservationOf, useControls } from '@/lib/browser/input/bindings';
import { hardware, noteCap } from '@/lib/browser/input/device';
import { keyLabel } from '@/lib/browser/input/keys';
import type { About, Control } from '@/lib/engine/game';
import styles from './Settings.module.css';

const MOST_KEYS = 4;

/** One game's keys. A key that two controls share is shown as a conflict until one gives it up. */
export function Keys({ game }: { game: About }): ReactElement {
  const controls = useControls(game);
  const { caps } = useStore(hardware);
  const [listening, setListening] = useState<string | null>(null);
  const [refusal, setRefusal] = useState('');
  const bindings = bindingsOf(game.id);

  const usersOf = (code: string): Control[] => controls.filter(({ keys }) => keys.includes(code));
  const rebind = (control: Control, keys: readonly string[]): void =>
    bindings.update((before) => ({ ...before, [controlId(control)]: [...new Set(keys)] }));

  function take(control: Control, event: KeyboardEvent): void {
    if (listening !== controlId(control) || event.repeat || event.code === 'Tab') return;
    event.preventDefault();
    setListening(null);
    if (event.code === 'Escape') return;
    noteCap(event.code, event.key);
    const reason = reservationOf(event.code);
    if (reason) setRefusal(`${keyLabel(event.code, caps)} ${reason}, so it cannot be used.`);
    else rebind(control, [event.code, ...control.keys]);
  }

  const shared = [...new Set(controls.flatMap(({ keys }) => keys))].filter(
    (code) => usersOf(code).length > 1,
  );
  const problems = [
    refusal,
    ...shared.map((code) => {
      const [first, ...others] = usersOf(code).map(({ label }) => label);
      return `${keyLabel(code, caps)} is bound to ${first} and ${others.join(' and ')}. Only ${first} will get it.`;
    }),
    ...controls.map(({ label, keys }) => (keys.length === 0 ? `${label} has no key.` : '')),
  ];

  return (
    <div className={styles.keys}>
      <ul>
        {controls.map((control) => {
          const { label, keys } = control;
          const id = controlId(control);
          return (
            <li key={id}>
              <span>{label}</span>
              {keys.map((code) => (
                <button
                  key={code}
                  type="button"
                  aria-label={`Remove ${keyLabel(code, caps)} from ${label}`}
                  data-conflict={shared.includes(code)}
                  onClick={({ currentTarget }) => {
                    currentTarget.parentElement
                      ?.querySelector<HTMLElement>('[aria-pressed]')
                      ?.focus();
                    rebind(
                      control,
                      keys.filter((other) => other !== code),
                    );
                  }}
                >
                  {keyLabel(code, caps)} <i>×</i>
                </button>
              ))}
              <button
                type="button"
                aria-label={`Add a key to ${label}`}
                aria-pressed={listening === id}
                onClick={({ currentTarget }) => {
                  // Safari does not focus a button that is clicked.
                  currentTarget.focus();
                  const isFull = keys.length >= MOST_KEYS;
                  setRefusal(
                    isFull
                      ? `${label} has ${MOST_KEYS} keys, which is the most. Remove one first.`
                      : '',
                  );
                  setListening(isFull ? null : id);
                }}
                onKeyDown={(event) => take(control, event)}
                // Space clicks a button as it comes up, which would begin listening again.
                onKeyUp={(event) => event.code === keys[0] && event.preventDefault()}
                onBlur={() => setListening(null)}
              >
                {listening === id ? 'Press a key…' : '+ Add'}
              </button>
            </li>
          );
        })}
      </ul>
      <p role="status" className={styles.problem}>
        {problems.filter(Boolean).join(' ')}
      </p>
      <Button onClick={() => bindings.update(() => ({}))}>Reset keys</Button>
    </div>
  );
}

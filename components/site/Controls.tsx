import type { ReactElement } from 'react';
import { keyLabel } from '@/lib/browser/input/keys';
import type { Control } from '@/lib/engine/game';
import styles from './Controls.module.css';

/** The most keys that a button's row shows. A game may bind more. */
const KEYS_SHOWN = 2;

interface Props {
  readonly controls: readonly Control[];
  /** Whether R costs a life instead of restarting. */
  readonly long?: boolean;
}

export function Controls({ controls, long }: Props): ReactElement {
  const rows: Control[] = [
    ...controls,
    { label: 'Pause', keys: ['Escape', 'KeyP'] },
    { label: long ? 'Give up try' : 'Restart', keys: ['KeyR'] },
  ];
  return (
    <dl className={styles.controls}>
      {rows.map(({ label, keys, button }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {keys.slice(0, button ? KEYS_SHOWN : undefined).map((code) => (
              <kbd key={code}>{keyLabel(code)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

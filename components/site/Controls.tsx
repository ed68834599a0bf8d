import type { ReactElement } from 'react';
import { keyLabel } from '@/lib/browser/input/keys';
import type { Control } from '@/lib/engine/game';
import styles from './Controls.module.css';

/** The most keys that a row shows. A game may bind more. */
const KEYS_SHOWN = 2;

interface Props {
  readonly controls: readonly Pick<Control, 'label' | 'keys'>[];
  /** Whether R costs a life instead of restarting. */
  readonly long?: boolean;
}

export function Controls({ controls, long }: Props): ReactElement {
  const rows = [
    ...controls,
    { label: 'Pause', keys: ['Escape', 'KeyP'] },
    { label: long ? 'Give up a life' : 'Restart', keys: ['KeyR'] },
  ];
  return (
    <dl className={styles.controls}>
      {rows.map(({ label, keys }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {keys.slice(0, KEYS_SHOWN).map((code) => (
              <kbd key={code}>{keyLabel(code)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

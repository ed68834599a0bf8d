import type { ReactElement } from 'react';
import type { Command } from './commands';
import { Dialog } from './Dialog';
import styles from './Dialog.module.css';

export type Tip = readonly [what: string, how: string];

interface Props {
  readonly commands: readonly Command[];
  readonly tips: readonly Tip[];
  readonly onClose: () => void;
}

export function HelpDialog({ commands, tips, onClose }: Props): ReactElement {
  const shortcuts = commands.flatMap(({ label, keys, unlisted }): Tip[] =>
    keys?.[0] && !unlisted ? [[label, keys[0]]] : [],
  );
  return (
    <Dialog title="Keys and gestures" onClose={onClose}>
      <dl className={styles.keys}>
        {[...shortcuts, ...tips].map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              <kbd>{how}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

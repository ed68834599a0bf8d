import type { ReactElement, ReactNode } from 'react';
import type { Command } from './commands';
import styles from './controls.module.css';
import { Icon, type IconName } from './Icon';

interface Props {
  readonly command: Command;
  readonly icon?: IconName;
  /** `plain` is the icon alone. The others add the label, where there is room. */
  readonly look?: 'plain' | 'labelled' | 'primary';
  readonly children?: ReactNode;
}

export function CommandButton({ command, icon, look = 'plain', children }: Props): ReactElement {
  const { label, keys, disabled, pressed } = command;
  const key = keys?.[0];
  return (
    <button
      type="button"
      className={styles.command}
      data-look={look}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={key?.replace('Ctrl', 'Control')}
      title={key ? `${label} (${key})` : label}
      disabled={disabled}
      onClick={({ currentTarget, detail }) => {
        // After a click, Space and Enter belong to the board again, and not to this button.
        if (detail > 0) currentTarget.blur();
        command.run();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
      {look !== 'plain' && <span className={styles.label}>{label}</span>}
      {look !== 'plain' && key?.length === 1 && <kbd>{key}</kbd>}
    </button>
  );
}

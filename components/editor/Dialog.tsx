import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { CommandButton } from './CommandButton';
import styles from './Dialog.module.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function Dialog({ title, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div tabIndex={-1}>
        <header>
          <h2>{title}</h2>
          <CommandButton command={{ label: 'Close', run: onClose }} icon="close" />
        </header>
        {children}
      </div>
    </dialog>
  );
}

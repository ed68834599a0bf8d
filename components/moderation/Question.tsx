import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from '@/components/account/Account.module.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog. Its keys do not reach the page behind, where they may control a replay. */
export function Question({ title, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={title}
      data-holds-input
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className={styles.stack}>
        <h2>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Editor } from '@/lib/editor/editor';
import { CommandButton } from './CommandButton';
import styles from './Dialog.module.css';
import type { EditedGame } from './edited-game';

/** What each of the shell's dialogs is given. */
export interface DialogProps<Doc, Selection> {
  readonly edited: EditedGame;
  readonly editor: Editor<Doc, Selection>;
  readonly onClose: () => void;
}

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly narrow?: boolean;
  readonly children: ReactNode;
}

export function Dialog({ title, onClose, narrow, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-narrow={narrow}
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

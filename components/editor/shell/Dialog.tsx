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

/** A click outside closes it, unless something has been typed in it. */
export function Dialog({ title, onClose, narrow, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  /** A selection that is dragged out of the dialog also ends in a click on the backdrop. */
  const beganOutside = useRef(false);
  const hasTyping = useRef(false);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-narrow={narrow}
      aria-label={title}
      onClose={onClose}
      onInput={() => (hasTyping.current = true)}
      onPointerDown={({ target, currentTarget }) =>
        (beganOutside.current = target === currentTarget)
      }
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && beganOutside.current && !hasTyping.current)
          currentTarget.close();
      }}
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

import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Direction } from '@/lib/browser/input/bindings';
import { focused, moveFocus } from '@/lib/browser/input/focus';
import styles from './forms.module.css';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** Keeps a key from the game behind the dialog, where R restarts. Arrows move between the controls. */
function holdKey(event: KeyboardEvent): void {
  event.stopPropagation();
  if (event.repeat && event.key === 'Enter') event.preventDefault();
  const direction = ARROWS[event.code];
  const isInText = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (!direction || (isInText && direction !== 'up' && direction !== 'down')) return;
  event.preventDefault();
  const from = focused();
  if (from) moveFocus(from, direction);
}

interface Props {
  readonly label: string;
  /** While it is set, the dialog cannot be closed. */
  readonly isBusy?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog over a page or a game. */
export function Modal({ label, isBusy, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    window.addEventListener('keydown', holdKey, { capture: true });
    return () => window.removeEventListener('keydown', holdKey, { capture: true });
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label={label}
      data-holds-input
      onCancel={(event) => isBusy && event.preventDefault()}
      // A second Esc, or a gamepad's B, closes a dialog without asking.
      onClose={() => (isBusy ? dialog.current?.showModal() : onClose())}
    >
      {children}
    </dialog>
  );
}

/** A modal whose name is also its heading. */
export function TitledModal(props: Omit<Props, 'label'> & { title: string }): ReactElement {
  const { title, children, ...rest } = props;
  return (
    <Modal label={title} {...rest}>
      <div className={styles.stack}>
        <h2>{title}</h2>
        {children}
      </div>
    </Modal>
  );
}

import { useEffect, useRef, type ReactElement } from 'react';
import type { Direction } from '@/lib/browser/input/bindings';
import { focused, moveFocus } from '@/lib/browser/input/focus';
import type { SignInInput } from '@/machines/screens/sign-in';
import styles from './Account.module.css';
import { SignInSteps } from './SignInSteps';
import { useSignIn } from './use-sign-in';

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

export interface SignInDialogProps extends SignInInput {
  readonly onSignedIn: () => void;
  readonly onClose: () => void;
}

/** Claims a name or signs in, over an end screen. */
export default function SignInDialog(props: SignInDialogProps): ReactElement {
  const { opening, name, onSignedIn, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const flow = useSignIn({ opening, name }, { onSignedIn, onFinish: onClose });
  const isBusy = flow.state.hasTag('busy');
  useEffect(() => {
    dialog.current?.showModal();
    window.addEventListener('keydown', holdKey, { capture: true });
    return () => window.removeEventListener('keydown', holdKey, { capture: true });
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label="Your account"
      data-holds-input
      onCancel={(event) => isBusy && event.preventDefault()}
      // A second Esc, or a gamepad's B, closes a dialog without asking.
      onClose={() => (isBusy ? dialog.current?.showModal() : flow.send({ type: 'closed' }))}
    >
      <SignInSteps {...flow} inDialog />
      {flow.state.hasTag('form') && (
        <small>The run that you just played goes under this name.</small>
      )}
    </dialog>
  );
}

import type { ReactElement } from 'react';
import type { SignInInput } from '@/machines/screens/sign-in';
import { Modal } from '@/components/forms/Modal';
import { SignInSteps } from './SignInSteps';
import { useSignIn } from './use-sign-in';

export interface SignInDialogProps extends SignInInput {
  readonly onSignedIn: () => void;
  readonly onClose: () => void;
}

/** Claims a name or signs in, over an end screen. */
export default function SignInDialog(props: SignInDialogProps): ReactElement {
  const { opening, name, onSignedIn, onClose } = props;
  const flow = useSignIn({ opening, name }, { onSignedIn, onFinish: onClose });
  return (
    <Modal
      label="Your account"
      isBusy={flow.state.hasTag('busy')}
      onClose={() => flow.send({ type: 'closed' })}
    >
      <SignInSteps {...flow} inDialog />
      {flow.state.hasTag('form') && (
        <small>The run that you just played goes under this name.</small>
      )}
    </Modal>
  );
}

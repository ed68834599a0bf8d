import type { ReactNode } from 'react';
import forms from '@/components/forms/forms.module.css';
import { SignInSteps } from '@/components/account/SignInSteps';
import { useSignIn } from '@/components/account/use-sign-in';
import { account as signedIn } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import styles from './Cups.module.css';

interface Props {
  /** Says what the name is for. */
  readonly lead: string;
  /** For a visitor whom the server knows to be signed in, before the browser has heard so. */
  readonly isKnown?: boolean;
  readonly onSignedIn?: () => void;
  readonly children: ReactNode;
}

/** Shows its children to a claimed player. Anyone else first claims a name, or signs in. */
export function NeedsName({ lead, isKnown, onSignedIn, children }: Props): ReactNode {
  const player = useSlot(signedIn);
  const flow = useSignIn({ opening: 'claim', name: '' }, { onSignedIn });
  const { state } = flow;
  // The recovery code stays on screen after the claim has signed the device in.
  if ((player || isKnown) && state.hasTag('form')) return children;
  return (
    <div className={`${forms.page} ${styles.join}`} data-narrow>
      {state.hasTag('form') && <b>{lead}</b>}
      <div className={forms.card}>
        <SignInSteps {...flow} />
      </div>
    </div>
  );
}

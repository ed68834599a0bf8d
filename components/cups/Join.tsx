import { useEffect, useState, type ReactElement } from 'react';
import account from '@/components/account/Account.module.css';
import { Buttons, Problem } from '@/components/account/parts';
import { SignInSteps } from '@/components/account/SignInSteps';
import { useRequest } from '@/components/account/use-request';
import { useSignIn } from '@/components/account/use-sign-in';
import { Button } from '@/components/ui/Button';
import type { Cup } from '@/lib/api/cups';
import { asPlayer } from '@/lib/browser/account/actions';
import { joinCup } from '@/lib/browser/network/cups';
import { account as signedIn, playAs } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import styles from './Cups.module.css';

interface StepsProps {
  /** Says what the name is for. */
  readonly lead: string;
  readonly onSignedIn?: () => void;
  readonly onFinish: () => void;
}

/** The steps of claiming a name, from which a returning player can turn to signing in. */
export function ClaimSteps({ lead, ...listeners }: StepsProps): ReactElement {
  const flow = useSignIn({ opening: 'signIn', name: '' }, listeners);
  const { send } = flow;
  useEffect(() => send({ type: 'claimChosen' }), [send]);
  return (
    <div className={`${account.page} ${styles.join}`} data-narrow>
      {flow.state.hasTag('form') && <b>{lead}</b>}
      <div className={account.card}>
        <SignInSteps {...flow} />
      </div>
    </div>
  );
}

/** Takes a visitor into a cup. Someone without a name claims one, and that joins them. */
export function Join({ cup, onJoined }: { cup: Cup; onJoined: () => void }): ReactElement | null {
  const player = useSlot(signedIn);
  // The recovery code must stay on screen after the claim has signed the device in.
  const [isClaiming, setClaiming] = useState(false);
  const joining = useRequest(async () => {
    await asPlayer(() => joinCup(cup.id, cup.joinCode ?? ''));
    playAs(signedIn.read()?.name ?? '');
    onJoined();
  });
  if (isClaiming || (!player && cup.membership === null)) {
    const onSignedIn = (): void => {
      setClaiming(true);
      joining.submit();
    };
    return (
      <ClaimSteps
        lead="To join this cup, you need a name of your own."
        onSignedIn={onSignedIn}
        onFinish={() => setClaiming(false)}
      />
    );
  }
  if (cup.membership === 'member') return null;
  if (cup.membership === 'removed')
    return <p role="status">The organiser has removed you from this cup.</p>;
  return (
    <div className={account.stack}>
      <Buttons>
        <Button primary onClick={() => joining.submit()}>
          Join as&nbsp;<bdi>{player?.name}</bdi>
        </Button>
      </Buttons>
      <Problem lead="You have not joined." text={joining.problem} />
    </div>
  );
}

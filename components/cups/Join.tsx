import type { ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Buttons, Problem } from '@/components/forms/parts';
import { useRequest } from '@/components/forms/use-request';
import { Button } from '@/components/ui/Button';
import type { Cup } from '@/lib/api/cups';
import { asPlayer } from '@/lib/browser/account/actions';
import { joinCup } from '@/lib/browser/network/cups';
import { account as signedIn, playAs } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import { NeedsName } from './NeedsName';

/** Takes a visitor into a cup. Someone without a name claims one, and that joins them. */
export function Join({ cup, onJoined }: { cup: Cup; onJoined: () => void }): ReactElement {
  const { id, joinCode, membership } = cup;
  const player = useSlot(signedIn);
  const joining = useRequest(async () => {
    await asPlayer(() => joinCup(id, joinCode ?? ''));
    playAs(signedIn.read()?.name ?? '');
    onJoined();
  });
  return (
    <NeedsName
      lead="To join this cup, you need a name of your own."
      isKnown={membership !== null}
      onSignedIn={() => joining.submit()}
    >
      {membership === 'removed' && (
        <p role="status">The organiser has removed you from this cup.</p>
      )}
      {membership === null && (
        <div className={forms.stack}>
          <Buttons>
            <Button primary onClick={() => joining.submit()}>
              Join as&nbsp;<bdi>{player?.name}</bdi>
            </Button>
          </Buttons>
          <Problem lead="You have not joined." text={joining.problem} />
        </div>
      )}
    </NeedsName>
  );
}

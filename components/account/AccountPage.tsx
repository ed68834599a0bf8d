'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { Notice } from '@/components/ui/Notice';
import { ROUTES } from '@/lib/api/routes';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import { account } from '@/lib/browser/saves/account';
import { useSaves } from '@/lib/browser/saves/slot';
import forms from '@/components/forms/forms.module.css';
import type { LevelNames } from './NamelessRuns';
import { SignedIn } from './SignedIn';
import { SignInSteps } from './SignInSteps';
import { useSignIn, type SignIn } from './use-sign-in';

/** Hands a device link in the address to the chart, and takes its secret out of the browser's history. */
function useDeviceLink(send: SignIn['send']): void {
  const fragment = useFragment();
  useEffect(() => {
    const { name, link } = Object.fromEntries(new URLSearchParams(fragment));
    if (!name || !link) return;
    send({ type: 'linkOpened', entered: { name, link } });
    history.replaceState(null, '', ROUTES.account);
  }, [fragment, send]);
}

export function AccountPage({ levelNames }: { levelNames: LevelNames }): ReactElement {
  // The page is static, so until its script runs nobody knows who is signed in.
  const player = useSaves(() => account.read(), undefined);
  const [wasDeleted, setDeleted] = useState(false);
  const flow = useSignIn({ opening: 'signIn', name: '' }, { onSignedIn: () => setDeleted(false) });
  useDeviceLink(flow.send);

  if (player && flow.state.hasTag('form')) {
    return (
      <div className={forms.page}>
        <SignedIn key={player.id} {...{ player, levelNames }} onDeleted={() => setDeleted(true)} />
      </div>
    );
  }
  return (
    <div className={forms.page} data-narrow>
      <header className={forms.heading}>
        <h1>Account</h1>
        <p aria-live="polite">
          {wasDeleted ? (
            <b>Your account has been deleted.</b>
          ) : (
            'You can play and post scores without one.'
          )}
        </p>
      </header>
      <div className={forms.card}>
        {player === undefined ? <Notice title="Loading…" /> : <SignInSteps {...flow} />}
      </div>
    </div>
  );
}

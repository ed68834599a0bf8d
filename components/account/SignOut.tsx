import { useMachine } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { fromPromise } from 'xstate';
import { Button } from '@/components/ui/Button';
import { countUnsentRuns, signOut } from '@/lib/browser/account/actions';
import { flushOutbox } from '@/lib/browser/saves/outbox';
import { useSaves } from '@/lib/browser/saves/slot';
import { signOutChart } from '@/machines/screens/sign-out';
import { counted } from '@/lib/engine/display';
import { Buttons } from '@/components/forms/parts';

/** The sign-out button, in a row after `children`, and what it has to say. */
export function SignOut({ children }: { children: ReactNode }): ReactElement {
  const [state, send] = useMachine(
    signOutChart.provide({
      guards: { hasUnsentRuns: () => countUnsentRuns() > 0 },
      actors: {
        flush: fromPromise<unknown>(flushOutbox),
        signOut: fromPromise<unknown>(signOut),
      },
    }),
  );
  const unsent = useSaves(countUnsentRuns, 0);

  if (state.matches('confirming')) {
    return (
      <>
        <p role="alert">
          {unsent > 0
            ? `${counted(unsent, 'run')} of yours could not be sent yet. Waiting runs stay in this browser, and go when you next sign in here.`
            : 'Your runs have now been sent.'}
        </p>
        <Buttons>
          <Button onClick={() => send({ type: 'confirmed' })}>Sign out anyway</Button>
          <Button autoFocus onClick={() => send({ type: 'cancelled' })}>
            Stay signed in
          </Button>
        </Buttons>
      </>
    );
  }
  const isWorking = state.matches('flushing') || state.matches('signingOut');
  return (
    <>
      <Buttons>
        {children}
        <Button onClick={() => send({ type: 'asked' })}>
          {isWorking ? 'Signing out…' : 'Sign out'}
        </Button>
      </Buttons>
      {state.matches('failed') ? (
        <p role="alert">
          You are still signed in, because the server could not be told. Try again. If you must
          leave this computer, clear the browser’s cookies, or sign it out from another device.
        </p>
      ) : (
        <small>To sign in again you need your recovery code, or a link from another device.</small>
      )}
    </>
  );
}

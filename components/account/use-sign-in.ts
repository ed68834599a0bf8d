import { useMachine } from '@xstate/react';
import { fromPromise, type EventFromLogic, type SnapshotFrom } from 'xstate';
import { cleanName } from '@/lib/api/player-name';
import { claimName, signIn } from '@/lib/browser/account/actions';
import { codeOf } from '@/lib/browser/network/request';
import { signInChart, type SignInInput } from '@/machines/screens/sign-in';

export interface SignIn {
  readonly state: SnapshotFrom<typeof signInChart>;
  send(event: EventFromLogic<typeof signInChart>): void;
}

interface Listeners {
  /** The device has just been signed in. */
  onSignedIn?(): void;
  /** The flow has ended, with or without a sign-in. */
  onFinish?(): void;
}

/** Connects the sign-in chart to the server. */
export function useSignIn(input: SignInInput, { onSignedIn, onFinish }: Listeners = {}): SignIn {
  const [state, send] = useMachine(
    signInChart.provide({
      actions: { finish: () => onFinish?.() },
      guards: { isTaken: ({ event }) => 'error' in event && codeOf(event.error) === 'taken' },
      actors: {
        claim: fromPromise(async ({ input: { name, shared } }) => {
          const claim = await claimName(cleanName(name), shared);
          onSignedIn?.();
          return { name: claim.name, recoveryCode: claim.recoveryCode };
        }),
        signIn: fromPromise(
          async ({ input: { name, shared, link, recoveryCode } }): Promise<unknown> => {
            await signIn({
              name: cleanName(name),
              shared,
              ...(link ? { link } : { recoveryCode }),
            });
            return onSignedIn?.();
          },
        ),
      },
    }),
    { input },
  );
  return { state, send };
}

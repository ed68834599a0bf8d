import { assign, fromPromise, setup } from 'xstate';
import { effect } from '@/machines/effect';
import { problemIn } from './problem';

export interface SignInInput {
  /** `claimNow` claims `name` without showing a form. */
  readonly opening: 'signIn' | 'claim' | 'claimNow';
  readonly name: string;
}

/** What the player has given. A device link signs in if there is one, and otherwise the code. */
export interface Entered {
  readonly name: string;
  readonly recoveryCode: string;
  readonly link: string;
  /** Whether this is a shared computer. */
  readonly shared: boolean;
}

type Context = Entered & Pick<SignInInput, 'opening'> & { readonly problem: string | null };

type SignInEvent =
  | { type: 'submitted'; entered: Partial<Entered> }
  | { type: 'linkOpened'; entered: Pick<Entered, 'name' | 'link'> }
  | { type: 'claimChosen' }
  | { type: 'signInChosen' }
  | { type: 'closed' };

const NO_SECRETS = { recoveryCode: '', link: '', problem: null };

const nowhere = (): Promise<never> => Promise.reject(new Error('No server to ask'));

const signIn = setup({
  types: {
    context: {} as Context,
    input: {} as SignInInput,
    events: {} as SignInEvent,
    /** `form` is where nothing is under way. Leaving a state that is `busy` could lose a recovery code. */
    tags: {} as 'form' | 'busy',
  },
  actions: { finish: effect },
  guards: {
    claimsAtOnce: ({ context }) => context.opening === 'claimNow',
    opensOnClaim: ({ context }) => context.opening === 'claim',
    becomesShared: ({ context, event }) =>
      event.type === 'submitted' && event.entered.shared === true && !context.shared,
    /** Whether the claim failed because somebody has the name. */
    isTaken: () => false,
  },
  actors: {
    claim: fromPromise<Pick<Entered, 'name' | 'recoveryCode'>, Entered>(nowhere),
    signIn: fromPromise<unknown, Entered>(nowhere),
  },
});

const enter = signIn.assign(({ event }) => ({
  ...('entered' in event ? event.entered : {}),
  problem: null,
}));
const submit = { submitted: { target: 'waiting', actions: enter } } as const;
const forgetSecrets = signIn.assign(NO_SECRETS);

const formEvents = {
  claimChosen: { target: '#signIn.claim', actions: forgetSecrets },
  signInChosen: { target: '#signIn.code', actions: forgetSecrets },
  linkOpened: { target: '#signIn.link', actions: enter },
  closed: '#signIn.finished',
} as const;

/** Signs in with what has been entered. A failure goes back to the state beside it that asks. */
const signingIn = signIn.createStateConfig({
  description: 'Waits for the server to sign this device in.',
  tags: 'busy',
  invoke: {
    src: 'signIn',
    input: ({ context }) => context,
    onDone: '#signIn.takeover',
    onError: { target: 'asking', actions: assign({ problem: problemIn }) },
  },
});

/** Claims a name or signs in, on an end screen or the account page. They supply the actors. */
export const signInChart = signIn.createMachine({
  id: 'signIn',
  description: 'Claims a name or signs in, and then offers this device’s earlier work.',
  context: ({ input }) => ({ ...input, ...NO_SECRETS, shared: false }),
  initial: 'opening',
  states: {
    opening: {
      description: 'Chooses the first step.',
      always: [
        { guard: 'claimsAtOnce', target: 'claim.waiting' },
        { guard: 'opensOnClaim', target: 'claim' },
        { target: 'code' },
      ],
    },
    claim: {
      description: 'Claims a name.',
      initial: 'asking',
      states: {
        asking: {
          description: 'Asks for the name.',
          tags: 'form',
          on: { ...submit, ...formEvents },
        },
        waiting: {
          description: 'Waits for the server to give the name.',
          tags: 'busy',
          invoke: {
            src: 'claim',
            input: ({ context }) => context,
            onDone: {
              target: '#signIn.newCode',
              actions: assign(({ event }) => ({
                name: event.output.name,
                recoveryCode: event.output.recoveryCode,
              })),
            },
            onError: [
              { guard: 'isTaken', target: 'taken' },
              { target: 'asking', actions: assign({ problem: problemIn }) },
            ],
          },
        },
        taken: {
          description: 'Somebody has the name. Offers to sign in, or to try another.',
          tags: 'form',
          on: { ...submit, ...formEvents },
        },
      },
    },
    code: {
      description: 'Signs in by name and recovery code.',
      initial: 'asking',
      states: {
        asking: {
          description: 'Asks for the name and the code.',
          tags: 'form',
          on: { ...submit, ...formEvents },
        },
        waiting: signingIn,
      },
    },
    link: {
      description: 'Signs in by a link from another device.',
      initial: 'asking',
      states: {
        asking: {
          description: 'Asks whether to sign in as the link’s player.',
          on: { ...submit, closed: '#signIn.finished' },
        },
        waiting: signingIn,
      },
    },
    newCode: {
      description: 'Shows the new recovery code, which is never shown again.',
      initial: 'asking',
      states: {
        asking: {
          description: 'Waits until the player says that the code is saved.',
          tags: 'busy',
          on: {
            // Only a new sign-in can get the cookie of a shared computer.
            submitted: [
              { guard: 'becomesShared', target: 'waiting', actions: enter },
              { target: '#signIn.takeover' },
            ],
          },
        },
        waiting: { ...signingIn, exit: assign({ shared: false }) },
      },
    },
    takeover: {
      description: 'Offers the runs and levels that were made here before signing in.',
      entry: forgetSecrets,
      on: { closed: 'finished' },
    },
    finished: {
      description: 'Clears the form for the next person.',
      entry: [forgetSecrets, assign({ name: '', shared: false }), 'finish'],
      always: 'code',
    },
  },
});

import { fromPromise, setup } from 'xstate';

/** Signs this device out, after sending what it can. The page supplies the actors and the guard. */
export const signOutChart = setup({
  types: { events: {} as { type: 'asked' } | { type: 'confirmed' } | { type: 'cancelled' } },
  guards: { hasUnsentRuns: () => false },
  actors: {
    flush: fromPromise<unknown>(() => Promise.resolve()),
    signOut: fromPromise<unknown>(() => Promise.resolve()),
  },
  /** Milliseconds. Sending a run may take minutes to fail, and somebody is waiting to leave. */
  delays: { patience: 5000 },
}).createMachine({
  id: 'signOut',
  description: 'Sends the player’s waiting runs, and then signs this device out.',
  initial: 'idle',
  states: {
    idle: { description: 'The player is signed in.', on: { asked: 'flushing' } },
    flushing: {
      description: 'Tries to send the runs that are waiting.',
      invoke: { src: 'flush', onDone: 'checking', onError: 'checking' },
      after: { patience: 'checking' },
    },
    checking: {
      description: 'Looks whether any run is left.',
      always: [{ guard: 'hasUnsentRuns', target: 'confirming' }, { target: 'signingOut' }],
    },
    confirming: {
      description: 'Says how many runs are left, and asks whether to sign out anyway.',
      on: { confirmed: 'signingOut', cancelled: 'idle' },
    },
    signingOut: {
      description: 'Waits for the server.',
      invoke: { src: 'signOut', onDone: 'idle', onError: 'failed' },
    },
    failed: {
      description: 'The server was not told, so the device is still signed in.',
      on: { asked: 'flushing' },
    },
  },
});

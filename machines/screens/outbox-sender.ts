import { assign, fromPromise, setup } from 'xstate';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

/** Empties the outbox, waiting longer after each failure. The page supplies the actor and guard. */
export const outboxSenderChart = setup({
  types: {
    context: {} as { failures: number; askedMs: number },
    events: {} as { type: 'posted' } | { type: 'cameOnline' },
  },
  guards: { hasSubmissions: () => false },
  actors: {
    /** Sends what it can. It gives null if that was all, or else the wait that the server asked for. */
    flush: fromPromise<number | null>(() => Promise.resolve(null)),
  },
  delays: {
    backoff: ({ context: { failures, askedMs } }) =>
      Math.max(askedMs, Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS)),
  },
}).createMachine({
  id: 'outboxSender',
  description: 'Sends the runs that wait in the outbox, and retries after a failure.',
  context: { failures: 0, askedMs: 0 },
  initial: 'idle',
  states: {
    idle: {
      description: 'The outbox is empty.',
      entry: assign({ failures: 0, askedMs: 0 }),
      // Whoever posts a run tries it at once, so the sender first gives that time to finish.
      on: { posted: 'waiting' },
    },
    waiting: {
      description: 'Waits before trying, longer after each failure.',
      after: { backoff: 'sending' },
      on: { cameOnline: 'sending' },
    },
    sending: {
      description: 'Sends what is in the outbox.',
      invoke: {
        src: 'flush',
        onDone: [
          {
            guard: ({ event }) => event.output !== null,
            target: 'waiting',
            actions: assign(({ context, event }) => ({
              failures: context.failures + 1,
              askedMs: event.output ?? 0,
            })),
          },
          { guard: 'hasSubmissions', target: 'waiting' },
          { target: 'idle' },
        ],
      },
    },
  },
});

import { assign, fromPromise, setup } from 'xstate';
import { effectWith } from '@/machines/effect';

interface Context {
  name: string | null;
  rank: number | null;
  problem: string | null;
}

/** Takes one finished run to the hosted board. The cabinet supplies the action, guard and actor. */
export const submissionChart = setup({
  types: {
    context: {} as Context,
    input: {} as { name: string | null },
    events: {} as
      | { type: 'named'; name: string }
      | { type: 'switchAsked' }
      | { type: 'cancelled' }
      | { type: 'retried' },
  },
  actions: { signRun: effectWith<string>() },
  guards: { unnamed: ({ context }) => context.name === null, isBest: () => true },
  actors: {
    /** Sends the run under a name, and gives the rank of that player's best. */
    send: fromPromise<number, string>(() => Promise.reject(new Error('Nowhere to send the run'))),
  },
}).createMachine({
  id: 'submission',
  context: ({ input }) => ({ name: input.name, rank: null, problem: null }),
  initial: 'deciding',
  states: {
    deciding: {
      always: [
        { guard: 'unnamed', target: 'naming' },
        { guard: 'isBest', target: 'sending' },
        { target: 'settled.notBest' },
      ],
    },
    naming: {
      on: {
        named: {
          target: 'deciding',
          actions: [
            assign({ name: ({ event }) => event.name }),
            { type: 'signRun', params: ({ event }) => event.name },
          ],
        },
        cancelled: { guard: ({ context }) => context.name !== null, target: 'settled.asBefore' },
      },
    },
    sending: {
      invoke: {
        src: 'send',
        input: ({ context }) => context.name ?? '',
        onDone: {
          target: 'settled.entered',
          actions: assign({ rank: ({ event }) => event.output }),
        },
        onError: {
          target: 'settled.failed',
          actions: assign({
            problem: ({ event }) => (event.error instanceof Error ? event.error.message : null),
          }),
        },
      },
    },
    settled: {
      initial: 'notBest',
      on: { switchAsked: 'naming' },
      states: {
        entered: {},
        notBest: {},
        failed: { on: { retried: '#submission.sending' } },
        asBefore: { type: 'history' },
      },
    },
  },
});

import { and, assign, fromPromise, setup } from 'xstate';
import { effect, effectWith } from '@/machines/effect';

/** What the server answered for a run. */
export interface Placing {
  readonly rank: number;
  readonly fairRank: number | null;
  /** The name as others see it. */
  readonly name: string;
  /** Null for a guest. */
  readonly player: string | null;
}

interface Context {
  name: string | null;
  placing: Placing | null;
  problem: string | null;
}

/** Takes one finished run to the hosted board. The cabinet supplies the actions, guards and actor. */
export const submissionChart = setup({
  types: {
    context: {} as Context,
    input: {} as { name: string | null },
    events: {} as
      | { type: 'named'; name: string }
      | { type: 'switchAsked' }
      | { type: 'cancelled' }
      | { type: 'retried' }
      | { type: 'ownerChanged' },
  },
  actions: { signRun: effectWith<string>(), rememberSkip: effect },
  guards: {
    unnamed: ({ context }) => context.name === null,
    skippedBefore: () => false,
    isBest: () => true,
  },
  actors: {
    /** Sends the run under a name, and gives the place of that player's best. */
    send: fromPromise<Placing, string>(() => Promise.reject(new Error('Nowhere to send the run'))),
  },
}).createMachine({
  id: 'submission',
  description: 'Sends one finished run to the leaderboard.',
  context: ({ input }) => ({ name: input.name, placing: null, problem: null }),
  initial: 'deciding',
  states: {
    deciding: {
      description: 'Decides whether to ask for a name, send the run or skip it.',
      always: [
        { guard: and(['unnamed', 'skippedBefore']), target: 'settled.skipped' },
        { guard: 'unnamed', target: 'naming' },
        { guard: 'isBest', target: 'sending' },
        { target: 'settled.notBest' },
      ],
    },
    naming: {
      description: 'Asks for the player’s name.',
      on: {
        named: {
          target: 'deciding',
          actions: [
            assign({ name: ({ event }) => event.name }),
            { type: 'signRun', params: ({ event }) => event.name },
          ],
        },
        cancelled: [
          { guard: 'unnamed', target: 'settled.skipped', actions: 'rememberSkip' },
          { target: 'settled.asBefore' },
        ],
      },
    },
    sending: {
      description: 'Waits for the server.',
      invoke: {
        src: 'send',
        input: ({ context }) => context.name ?? '',
        onDone: {
          target: 'settled.entered',
          actions: assign({ placing: ({ event }) => event.output }),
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
      description: 'Shows the outcome.',
      initial: 'notBest',
      on: { switchAsked: 'naming' },
      states: {
        entered: {
          description:
            'The run is on the leaderboard. If an account takes it over, its place is asked for again.',
          on: { ownerChanged: '#submission.sending' },
        },
        skipped: { description: 'Not sent, because the player has chosen not to give a name.' },
        notBest: { description: 'Not sent, because it is not the player’s best.' },
        failed: {
          description: 'Sending failed, and can be tried again.',
          on: { retried: '#submission.sending' },
        },
        asBefore: { description: 'Returns to the outcome that was last shown.', type: 'history' },
      },
    },
  },
});

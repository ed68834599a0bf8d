import { assign, fromPromise, setup } from 'xstate';
import { problemIn } from './problem';

interface Input {
  /** What the server rendered the page with, if anything. */
  readonly value: unknown;
  readonly everyMs: number;
}

/** Keeps a page of standings up to date. The page supplies the actor and the guard. */
export const livePageChart = setup({
  types: {
    context: {} as Input & { problem: string | null },
    input: {} as Input,
    events: {} as { type: 'changed' },
  },
  guards: { isVisible: () => true },
  actors: { load: fromPromise<unknown>(() => Promise.reject(new Error('Nothing to load'))) },
  delays: { pause: ({ context }) => context.everyMs },
}).createMachine({
  id: 'livePage',
  description: 'Loads a page’s standings again and again, and keeps the last that came.',
  context: ({ input }) => ({ ...input, problem: null }),
  initial: 'loading',
  states: {
    loading: {
      description: 'Waits for the server.',
      invoke: {
        src: 'load',
        onDone: {
          target: 'showing',
          actions: assign({ value: ({ event }) => event.output, problem: null }),
        },
        onError: { target: 'showing', actions: assign({ problem: problemIn }) },
      },
      on: { changed: { target: 'loading', reenter: true } },
    },
    showing: {
      description: 'Shows what it has until the next load. A hidden tab loads nothing.',
      after: {
        pause: [
          { guard: 'isVisible', target: 'loading' },
          { target: 'showing', reenter: true },
        ],
      },
      on: { changed: 'loading' },
    },
  },
});

import { assign, fromPromise, setup } from 'xstate';
import { problemIn } from './problem';

/** One thing that a player asks of the server, with or without a question first. The page supplies the actor. */
export const requestChart = setup({
  types: {
    context: {} as { answer: unknown; problem: string | null },
    events: {} as { type: 'opened' } | { type: 'submitted'; value: string } | { type: 'closed' },
  },
  actors: {
    /** It is given what the player typed, if anything. */
    work: fromPromise<unknown, string>(() => Promise.reject(new Error('Nothing to do'))),
  },
}).createMachine({
  id: 'request',
  description: 'Does one thing on the server, such as a rename, and shows how it went.',
  context: { answer: null, problem: null },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing has been asked for.',
      entry: assign({ answer: null, problem: null }),
      on: { opened: 'asking', submitted: 'working' },
    },
    asking: {
      description: 'Waits for the player to confirm, or to try again after a failure.',
      on: { submitted: 'working', closed: 'idle' },
    },
    working: {
      description: 'Waits for the server.',
      entry: assign({ answer: null, problem: null }),
      invoke: {
        src: 'work',
        input: ({ event }) => (event.type === 'submitted' ? event.value : ''),
        onDone: { target: 'done', actions: assign({ answer: ({ event }) => event.output }) },
        onError: { target: 'asking', actions: assign({ problem: problemIn }) },
      },
    },
    done: {
      description: 'Shows the answer.',
      on: { opened: 'asking', submitted: 'working', closed: 'idle' },
    },
  },
});

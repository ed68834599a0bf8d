import { fromCallback, setup } from 'xstate';
import { effect } from '@/machines/effect';

/**
 * Whether the browser's own window steers the game. Many systems hide a window's place from a page,
 * so the mode is on only once a test drag has been seen. It is a screen's chart, in milliseconds.
 */
export const realWindowChart = setup({
  types: {
    context: {} as { wasOn: boolean },
    input: {} as { wasOn: boolean },
    events: {} as { type: 'asked' | 'sawMove' | 'dismissed' },
  },
  actions: { follow: effect, ignore: effect },
  actors: { watchForMove: fromCallback(() => undefined) },
  delays: { patience: 8000 },
}).createMachine({
  id: 'realWindow',
  description: 'Whether moving the browser’s own window moves the game’s.',
  context: ({ input }) => input,
  initial: 'opening',
  states: {
    opening: {
      description: 'Restores the last setting.',
      always: [{ guard: ({ context }) => context.wasOn, target: 'on' }, { target: 'off' }],
    },
    off: {
      description: 'The browser’s window is ignored.',
      entry: 'ignore',
      on: { asked: 'testing' },
    },
    testing: {
      description: 'Waits to see the browser’s window move.',
      invoke: { src: 'watchForMove' },
      on: { sawMove: 'on', dismissed: 'off' },
      after: { patience: 'unseen' },
    },
    unseen: {
      description: 'No move was seen. The system may hide the window’s position.',
      on: { asked: 'testing' },
    },
    on: {
      description: 'The game follows the browser’s window.',
      entry: 'follow',
      on: { dismissed: 'off' },
    },
  },
});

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
  context: ({ input }) => input,
  initial: 'opening',
  states: {
    opening: {
      always: [{ guard: ({ context }) => context.wasOn, target: 'on' }, { target: 'off' }],
    },
    off: { entry: 'ignore', on: { asked: 'testing' } },
    testing: {
      invoke: { src: 'watchForMove' },
      on: { sawMove: 'on', dismissed: 'off' },
      after: { patience: 'unseen' },
    },
    unseen: { on: { asked: 'testing' } },
    on: { entry: 'follow', on: { dismissed: 'off' } },
  },
});

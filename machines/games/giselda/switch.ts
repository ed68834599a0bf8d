import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A plate that a block presses, or a crystal that the sword or the boomerang strikes. */
export const switchChart = setup({
  types: {
    context: {} as { wasOn: boolean },
    input: {} as { wasOn: boolean },
    events: {} as { type: 'tripped' },
  },
  actions: { remember: effect },
  guards: { wasOn: ({ context }) => context.wasOn },
}).createMachine({
  id: 'switch',
  context: ({ input }) => input,
  initial: 'off',
  states: {
    off: {
      always: { guard: 'wasOn', target: 'on' },
      on: { tripped: { target: 'on', actions: ['remember', emit({ type: 'switched' })] } },
    },
    on: {},
  },
});

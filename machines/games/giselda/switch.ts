import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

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
  description: 'A plate that a block presses, or a crystal that a weapon strikes.',
  context: ({ input }) => input,
  initial: 'off',
  states: {
    off: {
      description: 'Not yet pressed or struck.',
      always: { guard: 'wasOn', target: 'on' },
      on: { tripped: { target: 'on', actions: ['remember', emit({ type: 'switched' })] } },
    },
    on: { description: 'On for good. Gates open when all the area’s switches are.' },
  },
});

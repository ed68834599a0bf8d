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
  description:
    'A plate for a block, a crystal for any weapon, an eye for an arrow or a brazier for fire.',
  context: ({ input }) => input,
  initial: 'off',
  states: {
    off: {
      description: 'Not yet pressed, struck or lit.',
      always: { guard: 'wasOn', target: 'on' },
      on: { tripped: { target: 'on', actions: ['remember', emit({ type: 'switched' })] } },
    },
    on: { description: 'On for good. Gates open when all the area’s switches are.' },
  },
});

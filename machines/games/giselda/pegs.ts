import { assign, setup } from 'xstate';

export const pegsChart = setup({
  types: {
    context: {} as { startsRaised: boolean },
    input: {} as { startsRaised: boolean },
    events: {} as { type: 'swapped' },
  },
  actions: { forgetStart: assign({ startsRaised: false }) },
  guards: { startsRaised: ({ context }) => context.startsRaised },
}).createMachine({
  id: 'pegs',
  description:
    'A low barrier that an orb raises and lowers. Every weapon but the boomerang passes over it.',
  context: ({ input }) => input,
  initial: 'lowered',
  states: {
    lowered: {
      description: 'The hero can cross them.',
      always: { guard: 'startsRaised', target: 'raised', actions: 'forgetStart' },
      on: { swapped: 'raised' },
    },
    raised: { description: 'They bar the way.', on: { swapped: 'lowered' } },
  },
});

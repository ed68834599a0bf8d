import { emit, setup } from 'xstate';

/** A flame jet on a cycle of 180 ticks. Its map can start it late, to make waves of fire. */
export const trapChart = setup({
  types: {
    context: {} as { lateTicks: number },
    input: {} as { lateTicks: number },
    tags: {} as 'harmful',
  },
  delays: { lateTicks: ({ context }) => context.lateTicks },
}).createMachine({
  id: 'trap',
  context: ({ input }) => input,
  initial: 'cold',
  states: {
    cold: { after: { lateTicks: 'warning' } },
    warning: { after: { 36: 'burning' } },
    burning: { tags: 'harmful', entry: emit({ type: 'ignited' }), after: { 60: 'resting' } },
    resting: { after: { 84: 'warning' } },
  },
});

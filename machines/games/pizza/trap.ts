import { emit, setup } from 'xstate';
import type { HazardTag } from './enemy';

export const trapChart = setup({
  types: {
    context: {} as { lateTicks: number },
    input: {} as { lateTicks: number },
    tags: {} as HazardTag,
  },
  delays: { lateTicks: ({ context }) => context.lateTicks },
}).createMachine({
  id: 'trap',
  description: 'A flame jet on a 3-second cycle.',
  context: ({ input }) => input,
  initial: 'cold',
  states: {
    cold: {
      description: 'Waits out the delay that its map gives it.',
      after: { lateTicks: 'warning' },
    },
    warning: { description: 'About to burn.', after: { 36: 'burning' } },
    burning: {
      description: 'Hurts to touch.',
      tags: 'harmful',
      entry: emit({ type: 'ignited' }),
      after: { 60: 'resting' },
    },
    resting: { description: 'Off between flames.', after: { 84: 'warning' } },
  },
});

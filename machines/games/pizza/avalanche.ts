import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const avalancheChart = setup({
  types: { events: {} as { type: 'sawRider' | 'caughtRider' } },
  actions: { comeFromBehind: effect, buryRider: effect },
}).createMachine({
  id: 'avalanche',
  description: 'A wall of snow that chases the rider to the right.',
  initial: 'waiting',
  states: {
    waiting: { description: 'Waits for the rider to pass.', on: { sawRider: 'rumbling' } },
    rumbling: {
      description: 'Can be heard coming.',
      entry: ['comeFromBehind', emit({ type: 'rumbled' })],
      after: { 40: 'rolling' },
    },
    rolling: {
      description: 'Never far behind. It costs a life.',
      on: { caughtRider: { actions: 'buryRider' } },
    },
  },
});

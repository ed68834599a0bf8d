import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const checkpointChart = setup({
  types: { events: {} as { type: 'passed' | 'restored' | 'replaced' } },
  actions: { savePlace: effect },
}).createMachine({
  id: 'checkpoint',
  description: 'A mailbox. The next life starts at the one passed last.',
  initial: 'waiting',
  states: {
    waiting: {
      description: 'Not where the next life starts.',
      on: {
        passed: { target: 'reached', actions: ['savePlace', emit({ type: 'checkpoint' })] },
        restored: 'reached',
      },
    },
    reached: { description: 'The next life starts here.', on: { replaced: 'waiting' } },
  },
});

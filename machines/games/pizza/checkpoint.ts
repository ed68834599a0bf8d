import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A mailbox. The rider's next life starts at the one that was passed last. */
export const checkpointChart = setup({
  types: { events: {} as { type: 'passed' | 'restored' | 'replaced' } },
  actions: { savePlace: effect },
}).createMachine({
  id: 'checkpoint',
  initial: 'waiting',
  states: {
    waiting: {
      on: {
        passed: { target: 'reached', actions: ['savePlace', emit({ type: 'checkpoint' })] },
        restored: 'reached',
      },
    },
    reached: { on: { replaced: 'waiting' } },
  },
});

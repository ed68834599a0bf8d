import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

export const springChart = setup({
  types: { events: {} as { type: Contact } },
  actions: { launchRider: effect },
}).createMachine({
  id: 'spring',
  description: 'Throws the rider about twice as high as a jump.',
  initial: 'ready',
  states: {
    ready: { description: 'Waits to be touched.', on: { touched: 'sprung' } },
    sprung: {
      description: 'Has just thrown the rider.',
      entry: ['launchRider', emit({ type: 'sprung' })],
      after: { 12: 'ready' },
    },
  },
});

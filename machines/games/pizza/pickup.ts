import { setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

export const pickupChart = setup({
  types: { events: {} as { type: Contact } },
  actions: { collect: effect },
}).createMachine({
  id: 'pickup',
  description: 'A tip, a slice of pizza or the golden slice.',
  initial: 'waiting',
  states: {
    waiting: {
      description: 'Waits for the rider or the bag to touch it.',
      on: { touched: 'taken', struck: 'taken' },
    },
    taken: { description: 'Has just been collected.', entry: 'collect', after: { 18: 'gone' } },
    gone: { description: 'Removed from the map.', type: 'final' },
  },
});

import { setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

/** A tip or a slice of pizza. The bag can scoop one up too. */
export const pickupChart = setup({
  types: { events: {} as { type: Contact } },
  actions: { collect: effect },
}).createMachine({
  id: 'pickup',
  initial: 'waiting',
  states: {
    waiting: { on: { touched: 'taken', struck: 'taken' } },
    taken: { entry: 'collect', after: { 18: 'gone' } },
    gone: { type: 'final' },
  },
});

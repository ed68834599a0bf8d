import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

/** Throws the rider about twice as high as a jump. */
export const springChart = setup({
  types: { events: {} as { type: Contact } },
  actions: { launchRider: effect },
}).createMachine({
  id: 'spring',
  initial: 'ready',
  states: {
    ready: { on: { touched: 'sprung' } },
    sprung: { entry: ['launchRider', emit({ type: 'sprung' })], after: { 12: 'ready' } },
  },
});

import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const clockChart = setup({
  types: { events: {} as { type: 'ranLow' | 'extended' | 'ranOut' } },
  actions: { stopRunner: effect },
}).createMachine({
  id: 'clock',
  description: 'A level’s time limit.',
  initial: 'running',
  states: {
    running: { description: 'More than 10 seconds are left.', on: { ranLow: 'hurrying' } },
    hurrying: {
      description: 'Time is short. It chimes each second.',
      entry: emit({ type: 'chimed' }),
      after: { 60: { target: 'hurrying', reenter: true } },
      on: { extended: 'running', ranOut: 'expired' },
    },
    expired: {
      description: 'Time is up, which costs a life.',
      entry: ['stopRunner', emit({ type: 'timedOut' })],
    },
  },
});

import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A level's time limit. It chimes each second while time is short. */
export const clockChart = setup({
  types: { events: {} as { type: 'ranLow' | 'extended' | 'ranOut' } },
  actions: { stopRunner: effect },
}).createMachine({
  id: 'clock',
  initial: 'running',
  states: {
    running: { on: { ranLow: 'hurrying' } },
    hurrying: {
      entry: emit({ type: 'chimed' }),
      after: { 60: { target: 'hurrying', reenter: true } },
      on: { extended: 'running', ranOut: 'expired' },
    },
    expired: { entry: ['stopRunner', emit({ type: 'timedOut' })] },
  },
});

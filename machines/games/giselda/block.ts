import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** A block moves by its own size at each push, and sinks for good into a plate. */
export const blockChart = setup({
  types: { events: {} as { type: 'pushed' | 'stopped' | 'foundPlate' } },
  actions: { pressPlate: effect },
}).createMachine({
  id: 'block',
  initial: 'resting',
  states: {
    resting: { on: { pushed: 'sliding' } },
    sliding: { entry: emit({ type: 'scraped' }), on: { stopped: 'resting', foundPlate: 'sunk' } },
    sunk: { type: 'final', entry: 'pressPlate' },
  },
});

import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const blockChart = setup({
  types: { events: {} as { type: 'pushed' | 'stopped' | 'foundPlate' } },
  actions: { pressPlate: effect },
}).createMachine({
  id: 'block',
  description: 'Moves by its own size at each push, and sinks into a plate.',
  initial: 'resting',
  states: {
    resting: { description: 'Waits to be pushed.', on: { pushed: 'sliding' } },
    sliding: {
      description: 'Slides to where it was pushed.',
      entry: emit({ type: 'scraped' }),
      on: { stopped: 'resting', foundPlate: 'sunk' },
    },
    sunk: { description: 'Holds a plate down for good.', type: 'final', entry: 'pressPlate' },
  },
});

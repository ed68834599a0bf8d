import { emit, setup } from 'xstate';

export const OUTWARD_TICKS = 38;

export const boomerangChart = setup({
  types: { events: {} as { type: 'bumped' | 'caught' } },
  delays: { outwardTicks: OUTWARD_TICKS },
}).createMachine({
  id: 'boomerang',
  description: 'Stuns monsters, strikes crystals and fetches pickups.',
  initial: 'outward',
  states: {
    outward: {
      description: 'Flies straight until it meets something or runs out of range.',
      on: { bumped: 'homing' },
      after: { outwardTicks: 'homing' },
    },
    homing: { description: 'Returns to the hero, through anything.', on: { caught: 'stowed' } },
    stowed: {
      description: 'Caught, and ready to throw again.',
      type: 'final',
      entry: emit({ type: 'caught' }),
    },
  },
});

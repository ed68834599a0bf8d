import { emit, setup } from 'xstate';

export const OUTWARD_TICKS = 38;

/** Flies out until it meets something, then comes home through anything. */
export const boomerangChart = setup({
  types: { events: {} as { type: 'bumped' | 'caught' } },
  delays: { outwardTicks: OUTWARD_TICKS },
}).createMachine({
  id: 'boomerang',
  initial: 'outward',
  states: {
    outward: { on: { bumped: 'homing' }, after: { outwardTicks: 'homing' } },
    homing: { on: { caught: 'stowed' } },
    stowed: { type: 'final', entry: emit({ type: 'caught' }) },
  },
});

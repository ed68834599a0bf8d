import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

/** Counts up a cleared stage's two bonuses, one after the other. The endless game has none. */
export const tallyChart = setup({
  types: { events: {} as { type: 'skyCleared' } },
  actions: { payCannons: effect, payAim: effect },
  delays: { lineTicks: 36 },
}).createMachine({
  id: 'tally',
  initial: 'waiting',
  states: {
    waiting: { on: { skyCleared: 'cannons' } },
    cannons: { entry: ['payCannons', emit({ type: 'tallied' })], after: { lineTicks: 'aim' } },
    aim: { entry: ['payAim', emit({ type: 'tallied' })], after: { lineTicks: 'paid' } },
    paid: {},
  },
});

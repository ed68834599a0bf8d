import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

const WARNING_TICKS = 48;
const FILLING_TICKS = 12;

/** A dug brick. It lasts `lifeTicks` in all, and spends the end of that warning and filling. */
export const holeChart = setup({
  types: { context: {} as { lifeTicks: number }, input: {} as { lifeTicks: number } },
  actions: { shut: effect },
  delays: {
    openTicks: ({ context }) => context.lifeTicks - WARNING_TICKS - FILLING_TICKS,
    warningTicks: WARNING_TICKS,
    fillingTicks: FILLING_TICKS,
  },
}).createMachine({
  id: 'hole',
  context: ({ input }) => input,
  initial: 'open',
  states: {
    open: { after: { openTicks: 'warning' } },
    warning: { entry: emit({ type: 'creaked' }), after: { warningTicks: 'filling' } },
    /** Under house rules, this is when it lifts whoever is in it. */
    filling: { after: { fillingTicks: 'closed' } },
    closed: { type: 'final', entry: ['shut', emit({ type: 'closed' })] },
  },
});

import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

const WARNING_TICKS = 48;
const FILLING_TICKS = 12;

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
  description: 'A dug brick, which grows back.',
  context: ({ input }) => input,
  initial: 'open',
  states: {
    open: { description: 'Anyone can fall in.', after: { openTicks: 'warning' } },
    warning: {
      description: 'About to close.',
      entry: emit({ type: 'creaked' }),
      after: { warningTicks: 'filling' },
    },
    filling: {
      description: 'Closes. Under house rules it lifts whoever is in it.',
      after: { fillingTicks: 'closed' },
    },
    closed: {
      description: 'A brick again. Under classic rules it crushes whoever was in it.',
      type: 'final',
      entry: ['shut', emit({ type: 'closed' })],
    },
  },
});

import { setup } from 'xstate';

/** What is left where an invader died or a shot struck. It harms nothing. */
export const explosionChart = setup({}).createMachine({
  id: 'explosion',
  initial: 'bursting',
  states: {
    bursting: { after: { 10: 'fading' } },
    fading: { after: { 6: 'gone' } },
    gone: { type: 'final' },
  },
});

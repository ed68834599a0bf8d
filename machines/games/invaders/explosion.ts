import { setup } from 'xstate';

export const explosionChart = setup({}).createMachine({
  id: 'explosion',
  description: 'Marks where an invader died or a shot struck. It is harmless.',
  initial: 'bursting',
  states: {
    bursting: { description: 'At its brightest.', after: { 10: 'fading' } },
    fading: { description: 'Fades out.', after: { 6: 'gone' } },
    gone: { description: 'Removed from the field.', type: 'final' },
  },
});

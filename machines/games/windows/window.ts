import { emit, setup } from 'xstate';

export const windowChart = setup({
  types: { events: {} as { type: 'moved' | 'resized' | 'blocked' | 'released' } },
}).createMachine({
  id: 'window',
  description: 'The window on its desk.',
  initial: 'resting',
  on: { resized: '.resizing' },
  states: {
    resting: {
      description: 'Not moving.',
      on: { moved: { target: 'sliding', actions: emit({ type: 'slid' }) }, blocked: 'jammed' },
    },
    sliding: {
      description: 'Being dragged.',
      on: {
        released: 'coasting',
        blocked: { target: 'jammed', actions: emit({ type: 'jammed' }) },
      },
    },
    coasting: {
      description: 'A short gap in a drag, which does not yet end it.',
      on: { moved: 'sliding', blocked: 'jammed' },
      after: { 8: 'resting' },
    },
    resizing: {
      description: 'Its bottom right corner is being dragged.',
      entry: emit({ type: 'resized' }),
      on: {
        resized: {},
        moved: 'sliding',
        released: 'coasting',
        blocked: { target: 'jammed', actions: emit({ type: 'jammed' }) },
      },
    },
    jammed: {
      description: 'Pulled against an edge of the desk, or against something that it would crush.',
      on: { moved: 'sliding', released: 'resting' },
    },
  },
});

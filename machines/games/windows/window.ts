import { emit, setup } from 'xstate';

/** The window on its desk. It is `jammed` while it is pulled against an edge that it has reached. */
export const windowChart = setup({
  types: { events: {} as { type: 'moved' | 'blocked' | 'released' } },
}).createMachine({
  id: 'window',
  initial: 'resting',
  states: {
    resting: {
      on: { moved: { target: 'sliding', actions: emit({ type: 'slid' }) }, blocked: 'jammed' },
    },
    sliding: {
      on: {
        released: 'coasting',
        blocked: { target: 'jammed', actions: emit({ type: 'jammed' }) },
      },
    },
    /** A hand moves in fits, so a short gap does not end a slide. */
    coasting: { on: { moved: 'sliding', blocked: 'jammed' }, after: { 8: 'resting' } },
    jammed: { on: { moved: 'sliding', released: 'resting' } },
  },
});

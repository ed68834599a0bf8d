import { emit, setup } from 'xstate';

/** An arrow, a fireball, a rock or the sword's beam. */
export const shotChart = setup({
  types: { events: {} as { type: 'landed' | 'parried' } },
}).createMachine({
  id: 'shot',
  initial: 'flying',
  states: {
    flying: {
      on: {
        landed: 'bursting',
        parried: { target: 'bursting', actions: emit({ type: 'parried' }) },
      },
    },
    bursting: { after: { 10: 'gone' } },
    gone: { type: 'final' },
  },
});

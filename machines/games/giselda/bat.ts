import { FRAIL_LIFE, monster } from './monster';

/** Flutters at random, over water too, and perches to rest. */
export const batChart = monster.createMachine({
  id: 'bat',
  initial: 'appearing',
  states: {
    ...FRAIL_LIFE,
    active: {
      tags: ['harmful', 'tangible'],
      on: { slain: 'dying' },
      initial: 'flying',
      states: {
        flying: {
          initial: 'fluttering',
          after: { 170: 'perching' },
          states: {
            fluttering: {
              entry: 'veer',
              on: { bumped: { actions: 'veer' } },
              after: { 22: { target: 'fluttering', reenter: true } },
            },
          },
        },
        perching: { after: { 50: 'flying' } },
      },
    },
  },
});

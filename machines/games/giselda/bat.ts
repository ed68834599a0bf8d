import { FRAIL_LIFE, monster } from './monster';

export const batChart = monster.createMachine({
  id: 'bat',
  description: 'Flies at random, over water too, and perches to rest.',
  initial: 'appearing',
  states: {
    ...FRAIL_LIFE,
    active: {
      description: 'Hurts to touch. One blow kills it.',
      tags: ['harmful', 'tangible'],
      on: { slain: 'dying' },
      initial: 'flying',
      states: {
        flying: {
          description: 'In the air until it needs a rest.',
          initial: 'fluttering',
          after: { 170: 'perching' },
          states: {
            fluttering: {
              description: 'Flies one way, then picks another.',
              entry: 'veer',
              on: { bumped: { actions: 'veer' } },
              after: { 22: { target: 'fluttering', reenter: true } },
            },
          },
        },
        perching: { description: 'Rests without moving.', after: { 50: 'flying' } },
      },
    },
  },
});

import { FRAIL_LIFE, monster } from './monster';

export const jellyChart = monster.createMachine({
  id: 'jelly',
  description: 'Hops at the hero.',
  initial: 'appearing',
  states: {
    ...FRAIL_LIFE,
    active: {
      description: 'Hurts to touch. One blow kills it.',
      tags: ['harmful', 'tangible'],
      on: { slain: 'dying' },
      initial: 'squatting',
      states: {
        squatting: { description: 'Waits between hops.', after: { 44: 'hopping' } },
        hopping: {
          description: 'Hops toward the hero.',
          entry: 'aimAtHero',
          after: { 20: 'squatting' },
        },
      },
    },
  },
});

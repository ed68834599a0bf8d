import { FRAIL_LIFE, monster } from './monster';

/** Gathers itself, then hops at the hero. */
export const jellyChart = monster.createMachine({
  id: 'jelly',
  initial: 'appearing',
  states: {
    ...FRAIL_LIFE,
    active: {
      tags: ['harmful', 'tangible'],
      on: { slain: 'dying' },
      initial: 'squatting',
      states: {
        squatting: { after: { 44: 'hopping' } },
        hopping: { entry: 'aimAtHero', after: { 20: 'squatting' } },
      },
    },
  },
});

import { LIFE, monster, WOUNDS } from './monster';

/** Chases the hero, and stops now and then to groan. */
export const ghoulChart = monster.createMachine({
  id: 'ghoul',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      tags: ['harmful', 'tangible'],
      on: WOUNDS,
      initial: 'chasing',
      states: {
        chasing: { after: { 110: 'groaning' } },
        groaning: { after: { 26: 'chasing' } },
      },
    },
  },
});

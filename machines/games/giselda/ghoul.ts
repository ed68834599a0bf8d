import { LIFE, monster, WOUNDS } from './monster';

export const ghoulChart = monster.createMachine({
  id: 'ghoul',
  description: 'Chases the hero, and stops now and then.',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      description: 'Hurts to touch, and can be hit.',
      tags: ['harmful', 'tangible'],
      on: WOUNDS,
      initial: 'chasing',
      states: {
        chasing: { description: 'Walks toward the hero.', after: { 110: 'groaning' } },
        groaning: { description: 'Stands still for a moment.', after: { 26: 'chasing' } },
      },
    },
  },
});

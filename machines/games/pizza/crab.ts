import { beaten, enemy } from './enemy';

export const crabChart = enemy.createMachine({
  id: 'crab',
  description: 'Guards a wall.',
  initial: 'climbing',
  states: {
    climbing: {
      description: 'Walks up and down its track, and hurts to touch.',
      tags: 'harmful',
      on: { stomped: 'squashed', struck: 'defeated' },
    },
    ...beaten,
  },
});

import { beaten, enemy } from './enemy';

export const impChart = enemy.createMachine({
  id: 'imp',
  description: 'The simplest enemy.',
  initial: 'walking',
  states: {
    walking: {
      description: 'Walks to and fro, turning at walls and edges.',
      tags: 'harmful',
      on: { blocked: { actions: 'turn' }, stomped: 'squashed', struck: 'defeated', fell: 'gone' },
    },
    ...beaten,
  },
});

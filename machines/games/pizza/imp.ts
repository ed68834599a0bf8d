import { beaten, enemy } from './enemy';

/** Walks to and fro, turning at walls and edges. */
export const impChart = enemy.createMachine({
  id: 'imp',
  initial: 'walking',
  states: {
    walking: {
      tags: 'harmful',
      on: { blocked: { actions: 'turn' }, stomped: 'squashed', struck: 'defeated', fell: 'gone' },
    },
    ...beaten,
  },
});

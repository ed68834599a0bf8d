import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

/** A patroller with spikes on top. It cannot be stomped until the bag has flipped it. */
export const urchinChart = enemy.createMachine({
  id: 'urchin',
  initial: 'walking',
  states: {
    walking: {
      tags: 'harmful',
      on: { blocked: { actions: 'turn' }, struck: 'upturned', fell: 'gone' },
    },
    upturned: {
      entry: emit({ type: 'struck' }),
      initial: 'flipped',
      on: { stomped: 'squashed', struck: 'defeated' },
      states: {
        flipped: { after: { 180: 'stirring' } },
        stirring: { after: { 50: '#urchin.walking' } },
      },
    },
    ...beaten,
  },
});

import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

export const urchinChart = enemy.createMachine({
  id: 'urchin',
  description: 'Has spikes on top, so the bag must flip it before a stomp.',
  initial: 'walking',
  states: {
    walking: {
      description: 'Walks to and fro, and hurts to touch.',
      tags: 'harmful',
      on: { blocked: { actions: 'turn' }, struck: 'upturned', fell: 'gone' },
    },
    upturned: {
      description: 'On its back and harmless.',
      entry: emit({ type: 'struck' }),
      initial: 'flipped',
      on: { stomped: 'squashed', struck: 'defeated' },
      states: {
        flipped: { description: 'Lies still.', after: { 180: 'stirring' } },
        stirring: { description: 'About to get up.', after: { 50: '#urchin.walking' } },
      },
    },
    ...beaten,
  },
});

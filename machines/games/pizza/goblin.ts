import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

export const goblinChart = enemy.createMachine({
  id: 'goblin',
  description: 'Stands still and throws bones. A bone batted back defeats it.',
  initial: 'guarding',
  states: {
    guarding: {
      description: 'Hurts to touch.',
      tags: 'harmful',
      initial: 'watching',
      on: { stomped: 'squashed', struck: 'defeated', fell: 'gone' },
      states: {
        watching: { description: 'Waits to see the rider.', on: { sawRider: 'windingUp' } },
        windingUp: {
          description: 'About to throw.',
          entry: ['faceRider', emit({ type: 'noticed' })],
          after: { 36: 'throwing' },
        },
        throwing: {
          description: 'Throws a bone at the rider.',
          entry: ['throwBone', emit({ type: 'thrown' })],
          after: { 16: 'resting' },
        },
        resting: { description: 'Rests between throws.', after: { 60: 'watching' } },
      },
    },
    ...beaten,
  },
});

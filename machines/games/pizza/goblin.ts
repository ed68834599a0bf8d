import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

/** Stands its ground and lobs bones at the rider. A bone that is batted back defeats it. */
export const goblinChart = enemy.createMachine({
  id: 'goblin',
  initial: 'guarding',
  states: {
    guarding: {
      tags: 'harmful',
      initial: 'watching',
      on: { stomped: 'squashed', struck: 'defeated', fell: 'gone' },
      states: {
        watching: { on: { sawRider: 'windingUp' } },
        windingUp: { entry: ['faceRider', emit({ type: 'noticed' })], after: { 36: 'throwing' } },
        throwing: { entry: ['throwBone', emit({ type: 'thrown' })], after: { 16: 'resting' } },
        resting: { after: { 60: 'watching' } },
      },
    },
    ...beaten,
  },
});

import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

export const houndChart = enemy.createMachine({
  id: 'hound',
  description: 'Barks when it sees the rider, then charges.',
  initial: 'prowling',
  states: {
    prowling: {
      description: 'Hurts to touch.',
      tags: 'harmful',
      initial: 'watching',
      on: { stomped: 'squashed', struck: 'stunned', fell: 'gone' },
      states: {
        watching: {
          description: 'Looks one way, then the other.',
          after: { 110: { target: 'watching', reenter: true, actions: 'turn' } },
          on: { sawRider: 'alert' },
        },
        alert: {
          description: 'Barks, about to charge.',
          entry: ['faceRider', emit({ type: 'noticed' })],
          after: { 28: 'charging' },
        },
        charging: {
          description: 'Runs until it tires or something stops it.',
          after: { 80: 'watching' },
          on: { blocked: '#hound.stunned' },
        },
      },
    },
    stunned: {
      description: 'Harmless after a crash or a hit from the bag.',
      entry: emit({ type: 'bumped' }),
      after: { 90: { target: 'prowling', actions: 'faceRider' } },
      on: { stomped: 'squashed', struck: 'defeated' },
    },
    ...beaten,
  },
});

import { emit } from 'xstate';
import { beaten, enemy } from './enemy';

/** Looks both ways, barks when it sees the rider, then charges until something stops it. */
export const houndChart = enemy.createMachine({
  id: 'hound',
  initial: 'prowling',
  states: {
    prowling: {
      tags: 'harmful',
      initial: 'watching',
      on: { stomped: 'squashed', struck: 'stunned', fell: 'gone' },
      states: {
        watching: {
          after: { 110: { target: 'watching', reenter: true, actions: 'turn' } },
          on: { sawRider: 'alert' },
        },
        alert: { entry: ['faceRider', emit({ type: 'noticed' })], after: { 28: 'charging' } },
        charging: {
          after: { 80: 'watching' },
          on: { blocked: '#hound.stunned' },
        },
      },
    },
    stunned: {
      entry: emit({ type: 'bumped' }),
      after: { 90: { target: 'prowling', actions: 'faceRider' } },
      on: { stomped: 'squashed', struck: 'defeated' },
    },
    ...beaten,
  },
});

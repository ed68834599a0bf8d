import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

type HordeEvent =
  | 'formed'
  | 'lostInvader'
  | 'cannonFell'
  | 'cannonReturned'
  | 'wipedOut'
  /** Every invader has taken its step, and none is at the edge ahead. */
  | 'stepped'
  /** Every invader has taken its step, and one is. */
  | 'reachedEdge';

/**
 * The formation as a whole. While it is `marching`, one invader takes a step each tick, the way
 * that `heading` says. So the fewer there are, the sooner each one's turn comes round.
 */
export const hordeChart = setup({
  types: { events: {} as { type: HordeEvent }, tags: {} as 'dropping' },
  actions: { defuseBombs: effect },
  delays: { stunTicks: 16, clearedTicks: 40 },
}).createMachine({
  id: 'horde',
  type: 'parallel',
  states: {
    pace: {
      initial: 'forming',
      states: {
        forming: { on: { formed: 'marching' } },
        marching: { on: { lostInvader: 'stunned', cannonFell: 'waiting', wipedOut: 'cleared' } },
        stunned: {
          after: { stunTicks: 'marching' },
          on: { lostInvader: { target: 'stunned', reenter: true }, cannonFell: 'waiting' },
        },
        waiting: { on: { cannonReturned: 'marching' } },
        cleared: {
          entry: ['defuseBombs', emit({ type: 'cleared' })],
          after: { clearedTicks: 'gone' },
        },
        /** The wave is over. */
        gone: {},
      },
    },
    heading: {
      initial: 'right',
      states: {
        right: { on: { reachedEdge: 'downOnTheRight' } },
        downOnTheRight: { tags: 'dropping', on: { stepped: 'left' } },
        left: { on: { reachedEdge: 'downOnTheLeft' } },
        downOnTheLeft: { tags: 'dropping', on: { stepped: 'right' } },
      },
    },
  },
});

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

export const hordeChart = setup({
  types: { events: {} as { type: HordeEvent }, tags: {} as 'dropping' },
  actions: { defuseBombs: effect },
  delays: { stunTicks: 16, clearedTicks: 40 },
}).createMachine({
  id: 'horde',
  description: 'The formation as a whole.',
  type: 'parallel',
  states: {
    pace: {
      description: 'Whether it moves.',
      initial: 'forming',
      states: {
        forming: {
          description: 'Invaders appear one each tick, or raiders fly in.',
          on: { formed: 'marching' },
        },
        marching: {
          description: 'One invader steps each tick, so fewer move faster. Raiders sway as one.',
          on: { lostInvader: 'stunned', cannonFell: 'waiting', wipedOut: 'cleared' },
        },
        stunned: {
          description: 'Pauses after an invader dies.',
          after: { stunTicks: 'marching' },
          on: { lostInvader: { target: 'stunned', reenter: true }, cannonFell: 'waiting' },
        },
        waiting: { description: 'Waits for the next cannon.', on: { cannonReturned: 'marching' } },
        cleared: {
          description: 'Every invader is dead. Falling bombs vanish.',
          entry: ['defuseBombs', emit({ type: 'cleared' })],
          after: { clearedTicks: 'gone' },
        },
        gone: { description: 'The wave is over.' },
      },
    },
    heading: {
      description: 'Which way it moves.',
      initial: 'right',
      states: {
        right: { description: 'Steps right.', on: { reachedEdge: 'downOnTheRight' } },
        downOnTheRight: {
          description: 'Steps down at the right edge.',
          tags: 'dropping',
          on: { stepped: 'left' },
        },
        left: { description: 'Steps left.', on: { reachedEdge: 'downOnTheLeft' } },
        downOnTheLeft: {
          description: 'Steps down at the left edge.',
          tags: 'dropping',
          on: { stepped: 'right' },
        },
      },
    },
  },
});

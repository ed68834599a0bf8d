import { emit, setup } from 'xstate';
import { effect } from '@/machines/effect';

export const CAST_TICKS = 27;

export const hookChart = setup({
  types: { events: {} as { type: 'bumped' | 'metPost' | 'metHero' } },
  actions: { freeHero: effect },
  delays: { castTicks: CAST_TICKS },
}).createMachine({
  id: 'hook',
  description: 'The grapple’s hook. It catches posts, blocks, pickups and shells.',
  initial: 'outward',
  states: {
    outward: {
      description: 'Flies straight until it meets something or runs out of chain.',
      on: { bumped: 'homing', metPost: 'latched' },
      after: { castTicks: 'homing' },
    },
    latched: {
      description: 'Holds a post, and pulls the hero to it.',
      entry: emit({ type: 'latched' }),
      on: { metHero: 'stowed' },
    },
    homing: { description: 'Returns to the hero, through anything.', on: { metHero: 'stowed' } },
    stowed: {
      description: 'Wound in, and ready to cast again.',
      type: 'final',
      entry: ['freeHero', emit({ type: 'caught' })],
    },
  },
});

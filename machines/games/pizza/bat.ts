import { emit } from 'xstate';
import { enemy } from './enemy';

export const batChart = enemy.createMachine({
  id: 'bat',
  description: 'Flies to and fro. It never dies, so a route that bounces on bats stays open.',
  initial: 'flying',
  states: {
    flying: {
      description: 'Follows its track, and hurts to touch.',
      tags: 'harmful',
      on: {
        stomped: { target: 'dazed', actions: emit({ type: 'stomped' }) },
        struck: { target: 'dazed', actions: emit({ type: 'struck' }) },
      },
    },
    dazed: {
      description: 'Stomped or struck, and harmless.',
      entry: 'reward',
      after: { 80: 'returning' },
    },
    returning: { description: 'About to fly again.', after: { 30: 'flying' } },
  },
});

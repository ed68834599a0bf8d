import { emit } from 'xstate';
import { enemy } from './enemy';

/** Flies a beat. It can only be dazed, so a route that bounces on bats is never lost for good. */
export const batChart = enemy.createMachine({
  id: 'bat',
  initial: 'flying',
  states: {
    flying: {
      tags: 'harmful',
      on: {
        stomped: { target: 'dazed', actions: emit({ type: 'stomped' }) },
        struck: { target: 'dazed', actions: emit({ type: 'struck' }) },
      },
    },
    dazed: { entry: 'reward', after: { 80: 'returning' } },
    returning: { after: { 30: 'flying' } },
  },
});

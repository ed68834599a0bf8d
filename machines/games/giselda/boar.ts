import { emit } from 'xstate';
import { LIFE, monster, WOUNDS } from './monster';

export const boarChart = monster.createMachine({
  id: 'boar',
  description: 'Roams until the hero is in line, then charges.',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      description: 'Hurts to touch, and can be hit.',
      tags: ['harmful', 'tangible'],
      on: WOUNDS,
      initial: 'roaming',
      states: {
        roaming: {
          description: 'Walks in a random direction, watching for the hero.',
          entry: 'wander',
          on: { sawHero: 'snorting', bumped: { actions: 'wander' } },
          after: { 70: { target: 'roaming', reenter: true } },
        },
        snorting: {
          description: 'Faces the hero, about to charge.',
          tags: 'telling',
          entry: ['faceHero', emit({ type: 'snorted' })],
          after: { 26: 'charging' },
        },
        charging: {
          description: 'Runs straight until it hits something.',
          on: { bumped: 'winded' },
        },
        winded: {
          description: 'Recovers from the crash.',
          entry: emit({ type: 'crashed' }),
          after: { 56: 'roaming' },
        },
      },
    },
  },
});

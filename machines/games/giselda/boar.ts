import { emit } from 'xstate';
import { LIFE, monster, WOUNDS } from './monster';

/** Roams until the hero is in line, then charges until it hits something. */
export const boarChart = monster.createMachine({
  id: 'boar',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      tags: ['harmful', 'tangible'],
      on: WOUNDS,
      initial: 'roaming',
      states: {
        roaming: {
          entry: 'wander',
          on: { sawHero: 'snorting', bumped: { actions: 'wander' } },
          after: { 70: { target: 'roaming', reenter: true } },
        },
        snorting: {
          tags: 'telling',
          entry: ['faceHero', emit({ type: 'snorted' })],
          after: { 26: 'charging' },
        },
        charging: { on: { bumped: 'winded' } },
        winded: { entry: emit({ type: 'crashed' }), after: { 56: 'roaming' } },
      },
    },
  },
});

import { emit } from 'xstate';
import { GUARDED_LIFE, monster } from './monster';

export const rockbackChart = monster.createMachine({
  id: 'rockback',
  description: 'A beetle in a stone shell, which rolls at the hero. A bomb turns it over.',
  initial: 'appearing',
  states: {
    ...GUARDED_LIFE,
    active: {
      description: 'Hurts to touch. Weapons glance off it.',
      tags: ['harmful', 'tangible', 'armoured', 'vulnerable'],
      on: { outwitted: 'exposed' },
      initial: 'plodding',
      states: {
        plodding: {
          description: 'Follows the hero slowly, so it can be led onto a bomb.',
          after: { 200: 'curling' },
        },
        curling: {
          description: 'Curls up, about to roll.',
          tags: 'telling',
          entry: emit({ type: 'rattled' }),
          after: { 34: 'rolling' },
        },
        rolling: {
          description: 'Rolls at where the hero was.',
          entry: 'aimAtHero',
          on: { bumped: 'plodding' },
          after: { 44: 'plodding' },
        },
      },
    },
  },
});

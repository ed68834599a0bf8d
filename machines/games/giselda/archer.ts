import { LIFE, monster, WOUNDS } from './monster';

/** Roams, draws its bow, and shoots along the row or column nearest the hero. */
export const archerChart = monster.createMachine({
  id: 'archer',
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
          initial: 'reloading',
          on: { bumped: { actions: 'wander' } },
          after: { 120: 'drawing' },
          states: {
            reloading: { after: { 50: 'watching' } },
            watching: { on: { sawHero: '#drawing' } },
          },
        },
        drawing: {
          id: 'drawing',
          tags: 'telling',
          entry: 'faceHero',
          after: { 32: { target: 'roaming', actions: 'shootArrow' } },
        },
      },
    },
  },
});

import { LIFE, monster, WOUNDS } from './monster';

export const archerChart = monster.createMachine({
  id: 'archer',
  description: 'Roams, and shoots arrows along a row or a column.',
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
          description: 'Walks in a random direction.',
          entry: 'wander',
          initial: 'reloading',
          on: { bumped: { actions: 'wander' } },
          after: { 120: 'drawing' },
          states: {
            reloading: { description: 'Not yet ready to shoot.', after: { 50: 'watching' } },
            watching: {
              description: 'Shoots as soon as the hero is in line.',
              on: { sawHero: '#drawing' },
            },
          },
        },
        drawing: {
          id: 'drawing',
          description: 'Faces the hero and draws its bow.',
          tags: 'telling',
          entry: 'faceHero',
          after: { 32: { target: 'roaming', actions: 'shootArrow' } },
        },
      },
    },
  },
});

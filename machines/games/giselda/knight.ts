import { LIFE, monster, WOUNDS } from './monster';

export const knightChart = monster.createMachine({
  id: 'knight',
  description: 'Marches behind a shield. Strike its side or its back.',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      description: 'Hurts to touch. Its shield stops blows from the front.',
      tags: ['harmful', 'tangible', 'shielded'],
      on: WOUNDS,
      initial: 'marching',
      states: {
        marching: {
          description: 'Walks straight ahead.',
          on: { bumped: 'halting' },
          after: { 64: 'halting' },
        },
        halting: {
          description: 'Stops, then turns to face the hero.',
          after: { 34: { target: 'marching', actions: 'faceHero' } },
        },
      },
    },
  },
});

import { LIFE, monster, WOUNDS } from './monster';

/** Marches behind a shield, and is slow to turn: strike its side or its back. */
export const knightChart = monster.createMachine({
  id: 'knight',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      tags: ['harmful', 'tangible', 'shielded'],
      on: WOUNDS,
      initial: 'marching',
      states: {
        marching: { on: { bumped: 'halting' }, after: { 64: 'halting' } },
        halting: { after: { 34: { target: 'marching', actions: 'faceHero' } } },
      },
    },
  },
});

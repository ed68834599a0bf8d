import { emit } from 'xstate';
import { LIFE, monster, WOUNDS } from './monster';

export const mageChart = monster.createMachine({
  id: 'mage',
  description: 'Casts fire at the hero, then teleports.',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      description: 'Teleports and attacks in turn.',
      on: WOUNDS,
      initial: 'vanished',
      states: {
        vanished: {
          description: 'Invisible and out of reach.',
          tags: 'invisible',
          after: { 40: { target: 'shimmering', actions: 'blink' } },
        },
        shimmering: {
          description: 'Fades in at a new place.',
          tags: 'faint',
          entry: emit({ type: 'shimmered' }),
          after: { 30: 'casting' },
        },
        casting: {
          description: 'About to cast fire. It can be hit.',
          tags: ['harmful', 'tangible', 'telling'],
          entry: 'faceHero',
          after: { 40: { target: 'gloating', actions: 'castFire' } },
        },
        gloating: {
          description: 'Stands still after casting. It can be hit.',
          tags: ['harmful', 'tangible'],
          after: { 80: 'vanished' },
        },
      },
    },
  },
});

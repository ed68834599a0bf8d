import { emit } from 'xstate';
import { LIFE, monster, WOUNDS } from './monster';

/** Casts fire straight at the hero, then vanishes and turns up somewhere else. */
export const mageChart = monster.createMachine({
  id: 'mage',
  initial: 'appearing',
  states: {
    ...LIFE,
    active: {
      on: WOUNDS,
      initial: 'vanished',
      states: {
        vanished: { tags: 'invisible', after: { 40: { target: 'shimmering', actions: 'blink' } } },
        shimmering: { tags: 'faint', entry: emit({ type: 'shimmered' }), after: { 30: 'casting' } },
        casting: {
          tags: ['harmful', 'tangible', 'telling'],
          entry: 'faceHero',
          after: { 40: { target: 'gloating', actions: 'castFire' } },
        },
        gloating: { tags: ['harmful', 'tangible'], after: { 80: 'vanished' } },
      },
    },
  },
});

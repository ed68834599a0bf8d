import { emit } from 'xstate';
import { GUARDED_LIFE, monster } from './monster';

export const wraithChart = monster.createMachine({
  id: 'wraith',
  description: 'A shadow that weapons pass through. The lantern’s flame makes it solid.',
  initial: 'appearing',
  states: {
    ...GUARDED_LIFE,
    active: {
      description: 'Hurts to touch. Weapons pass through it.',
      tags: ['harmful', 'vulnerable'],
      on: { outwitted: 'exposed' },
      initial: 'drifting',
      states: {
        drifting: {
          description: 'Drifts toward the hero, over water too.',
          after: { 150: 'wailing' },
        },
        wailing: {
          description: 'Stops, about to lunge.',
          tags: 'telling',
          entry: emit({ type: 'shimmered' }),
          after: { 36: 'lunging' },
        },
        lunging: {
          description: 'Rushes at where the hero was.',
          entry: 'aimAtHero',
          after: { 30: 'drifting' },
        },
      },
    },
  },
});

import { GUARDED_LIFE, monster } from './monster';

export const harpyChart = monster.createMachine({
  id: 'harpy',
  description: 'Flies too high for a sword, and throws feathers. An arrow brings her down.',
  initial: 'appearing',
  states: {
    ...GUARDED_LIFE,
    active: {
      description: 'In the air, where only an arrow reaches her.',
      tags: 'vulnerable',
      on: { outwitted: 'exposed' },
      initial: 'hovering',
      states: {
        hovering: {
          description: 'Gets in line with the hero, at a distance.',
          after: { 90: 'screeching' },
        },
        screeching: {
          description: 'Hangs still, about to throw a feather.',
          tags: 'telling',
          entry: 'faceHero',
          after: { 40: { target: 'wheeling', actions: 'throwFeather' } },
        },
        wheeling: { description: 'Circles the hero.', after: { 70: 'hovering' } },
      },
    },
  },
});

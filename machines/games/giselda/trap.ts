import { emit } from 'xstate';
import { monster } from './monster';

export const trapChart = monster.createMachine({
  id: 'trap',
  description: 'Slides at a hero who is in line with it. Nothing harms it.',
  initial: 'waiting',
  tags: ['harmful', 'tangible', 'armoured'],
  states: {
    waiting: { description: 'Waits for the hero to come in line.', on: { sawHero: 'rattling' } },
    rattling: {
      description: 'About to slide.',
      tags: 'telling',
      entry: ['faceHero', emit({ type: 'rattled' })],
      after: { 14: 'sliding' },
    },
    sliding: { description: 'Slides until it hits something.', on: { bumped: 'returning' } },
    returning: {
      description: 'Creeps back to its place.',
      entry: emit({ type: 'clanked' }),
      on: { cameHome: 'waiting', bumped: 'waiting' },
    },
  },
});

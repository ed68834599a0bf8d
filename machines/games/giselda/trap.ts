import { emit } from 'xstate';
import { monster } from './monster';

/** Slides at a hero who comes in line with it, then creeps back. Nothing harms it. */
export const trapChart = monster.createMachine({
  id: 'trap',
  initial: 'waiting',
  tags: ['harmful', 'tangible', 'armoured'],
  states: {
    waiting: { on: { sawHero: 'rattling' } },
    rattling: {
      tags: 'telling',
      entry: ['faceHero', emit({ type: 'rattled' })],
      after: { 14: 'sliding' },
    },
    sliding: { on: { bumped: 'returning' } },
    returning: { entry: emit({ type: 'clanked' }), on: { cameHome: 'waiting', bumped: 'waiting' } },
  },
});

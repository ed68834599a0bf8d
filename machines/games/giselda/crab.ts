import { emit } from 'xstate';
import { FRAIL_LIFE, monster } from './monster';

export const crabChart = monster.createMachine({
  id: 'crab',
  description: 'Sidles into line and lunges. The grapple pulls off its shell.',
  initial: 'appearing',
  states: {
    ...FRAIL_LIFE,
    active: {
      description: 'Hurts to touch. Weapons glance off its shell.',
      tags: ['harmful', 'tangible', 'armoured', 'vulnerable'],
      on: { outwitted: 'exposed' },
      initial: 'sidling',
      states: {
        sidling: { description: 'Gets in line with the hero.', after: { 100: 'snapping' } },
        snapping: {
          description: 'Snaps its claws, about to lunge.',
          tags: 'telling',
          entry: ['faceHero', emit({ type: 'rattled' })],
          after: { 30: 'lunging' },
        },
        lunging: {
          description: 'Runs straight ahead.',
          on: { bumped: 'sidling' },
          after: { 30: 'sidling' },
        },
      },
    },
    exposed: {
      description: 'Has lost its shell for good. Any weapon harms it.',
      entry: emit({ type: 'dazed' }),
      initial: 'helpless',
      on: { slain: 'dying' },
      states: {
        helpless: {
          description: 'Too surprised to move.',
          tags: 'tangible',
          on: { struck: 'reeling' },
          after: { 70: 'scuttling' },
        },
        scuttling: {
          description: 'Chases the hero, and is faster without its shell.',
          tags: ['harmful', 'tangible'],
          on: { struck: 'reeling', stunned: 'helpless' },
        },
        reeling: {
          description: 'Knocked back by a blow.',
          entry: emit({ type: 'struck' }),
          after: { reelTicks: 'scuttling' },
        },
      },
    },
  },
});

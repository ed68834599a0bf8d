import { emit } from 'xstate';
import { effect } from '@/machines/effect';
import { afterAHit, beforeTheFight, boss, UNHURT } from './boss';

export const kingChart = boss
  .extend({
    actions: {
      spit: effect,
      leap: effect,
      sendWaves: effect,
      dropEmbers: effect,
      slump: effect,
      standUp: effect,
    },
  })
  .createMachine({
    id: 'king',
    description:
      'The Demon King. Phase 1 spits and leaps, phase 2 charges, and phase 3 does all three.',
    context: UNHURT,
    initial: 'waiting',
    states: {
      ...beforeTheFight,
      fighting: {
        description: 'Hurts to touch. His own fireball, batted back, winds him.',
        tags: 'harmful',
        initial: 'glaring',
        on: { scalded: 'winded' },
        states: {
          glaring: {
            description: 'Chooses an attack.',
            entry: 'faceRider',
            after: { 36: [{ guard: 'inPhase2', target: 'pawing' }, { target: 'inhaling' }] },
          },
          inhaling: {
            description: 'About to spit.',
            entry: 'faceRider',
            after: { 44: 'spitting' },
          },
          spitting: {
            description: 'Spits fireballs.',
            entry: ['spit', emit({ type: 'spat' })],
            after: { 70: [{ guard: 'inPhase3', target: 'pawing' }, { target: 'crouching' }] },
          },
          pawing: {
            description: 'About to charge.',
            entry: ['faceRider', emit({ type: 'noticed' })],
            after: { 52: 'charging' },
          },
          charging: {
            description: 'Runs until he crashes, which brings embers down.',
            on: {
              blocked: [
                { guard: 'inPhase3', target: 'crouching', actions: 'dropEmbers' },
                { target: '#king.winded', actions: 'dropEmbers' },
              ],
            },
            exit: emit({ type: 'slammed' }),
          },
          crouching: {
            description: 'About to leap.',
            entry: 'faceRider',
            after: { 44: 'leaping' },
          },
          leaping: {
            description: 'Leaps at the rider. Landing sends a wave each way.',
            entry: ['faceRider', 'leap'],
            on: {
              landed: { target: '#king.winded', actions: ['sendWaves', emit({ type: 'slammed' })] },
            },
          },
        },
      },
      winded: {
        description: 'Only now can he be hurt.',
        entry: ['slump', emit({ type: 'bumped' })],
        exit: 'standUp',
        after: { windedTicks: 'recovering' },
        on: { stomped: 'wounded', struck: 'wounded' },
      },
      ...afterAHit,
    },
  });

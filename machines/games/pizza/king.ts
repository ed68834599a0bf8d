import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { HazardEvent, HazardTag } from './enemy';

const WOUNDS_A_PHASE = 2;
export const KING_WOUNDS = 3 * WOUNDS_A_PHASE;

/** 1 to 3. */
export const kingPhase = (wounds: number): number => Math.floor(wounds / WOUNDS_A_PHASE) + 1;

export const kingChart = setup({
  types: {
    context: {} as { wounds: number },
    events: {} as { type: HazardEvent | 'sawRider' | 'landed' | 'scalded' },
    tags: {} as HazardTag,
  },
  actions: {
    faceRider: effect,
    spit: effect,
    leap: effect,
    sendWaves: effect,
    dropEmbers: effect,
    slump: effect,
    standUp: effect,
    removeShots: effect,
    reward: effect,
    wound: assign({ wounds: ({ context }) => context.wounds + 1 }),
  },
  guards: {
    inPhase2: ({ context }) => kingPhase(context.wounds) === 2,
    inPhase3: ({ context }) => kingPhase(context.wounds) === 3,
    beaten: ({ context }) => context.wounds === KING_WOUNDS,
    phaseEnded: ({ context }) => context.wounds % WOUNDS_A_PHASE === 0,
  },
  delays: { windedTicks: ({ context }) => 170 - 25 * kingPhase(context.wounds) },
}).createMachine({
  id: 'king',
  description:
    'The Demon King. Phase 1 spits and leaps, phase 2 charges, and phase 3 does all three.',
  context: { wounds: 0 },
  initial: 'waiting',
  states: {
    waiting: { description: 'Waits to see the rider.', on: { sawRider: 'roaring' } },
    roaring: {
      description: 'Roars as a phase begins.',
      entry: ['faceRider', emit({ type: 'roared' })],
      after: { 70: 'fighting' },
    },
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
        inhaling: { description: 'About to spit.', entry: 'faceRider', after: { 44: 'spitting' } },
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
        crouching: { description: 'About to leap.', entry: 'faceRider', after: { 44: 'leaping' } },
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
    wounded: {
      description: 'Has taken a hit.',
      entry: ['wound', emit({ type: 'kingWounded' })],
      after: {
        50: [
          { guard: 'beaten', target: 'hungry' },
          { guard: 'phaseEnded', target: 'roaring' },
          { target: 'recovering' },
        ],
      },
    },
    recovering: {
      description: 'Up again but harmless, so the rider can get clear.',
      after: { 30: 'fighting' },
    },
    hungry: {
      description: 'Beaten.',
      entry: ['removeShots', 'reward', emit({ type: 'kingBeaten' })],
      initial: 'sulking',
      states: {
        sulking: { description: 'Not yet ready for his pizza.', after: { 60: 'begging' } },
        begging: {
          description: 'Waits for the rider to come near.',
          on: { touched: '#king.eating' },
        },
      },
    },
    eating: { description: 'The pizza is delivered, which ends the map.', entry: 'faceRider' },
  },
});

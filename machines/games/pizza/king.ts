import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { Contact } from './enemy';

const WOUNDS_A_PHASE = 2;
export const KING_WOUNDS = 3 * WOUNDS_A_PHASE;

/** 1 to 3. */
export const kingPhase = (wounds: number): number => Math.floor(wounds / WOUNDS_A_PHASE) + 1;

/**
 * The Demon King. Every attack has a tell, and every round ends with him winded, the only time
 * that he can be hurt. His own fireball, batted back, winds him early.
 *
 * Phase 1 spits and leaps. Phase 2 charges, and the crash brings embers down. Phase 3 does it all.
 */
export const kingChart = setup({
  types: {
    context: {} as { wounds: number },
    events: {} as { type: Contact | 'sawRider' | 'landed' | 'blocked' | 'scalded' },
    tags: {} as 'harmful',
  },
  actions: {
    faceRider: effect,
    spit: effect,
    leap: effect,
    sendWaves: effect,
    dropEmbers: effect,
    slump: effect,
    standUp: effect,
    clearTheAir: effect,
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
  context: { wounds: 0 },
  initial: 'waiting',
  states: {
    waiting: { on: { sawRider: 'roaring' } },
    roaring: { entry: ['faceRider', emit({ type: 'roared' })], after: { 70: 'fighting' } },
    fighting: {
      tags: 'harmful',
      initial: 'glaring',
      on: { scalded: 'winded' },
      states: {
        glaring: {
          entry: 'faceRider',
          after: { 36: [{ guard: 'inPhase2', target: 'pawing' }, { target: 'inhaling' }] },
        },
        inhaling: { entry: 'faceRider', after: { 44: 'spitting' } },
        spitting: {
          entry: ['spit', emit({ type: 'spat' })],
          after: { 70: [{ guard: 'inPhase3', target: 'pawing' }, { target: 'crouching' }] },
        },
        pawing: { entry: ['faceRider', emit({ type: 'noticed' })], after: { 52: 'charging' } },
        charging: {
          on: {
            blocked: [
              { guard: 'inPhase3', target: 'crouching', actions: 'dropEmbers' },
              { target: '#king.winded', actions: 'dropEmbers' },
            ],
          },
          exit: emit({ type: 'slammed' }),
        },
        crouching: { entry: 'faceRider', after: { 44: 'leaping' } },
        leaping: {
          entry: ['faceRider', 'leap'],
          on: {
            landed: { target: '#king.winded', actions: ['sendWaves', emit({ type: 'slammed' })] },
          },
        },
      },
    },
    winded: {
      entry: ['slump', emit({ type: 'bumped' })],
      exit: 'standUp',
      after: { windedTicks: 'recovering' },
      on: { stomped: 'wounded', struck: 'wounded' },
    },
    wounded: {
      entry: ['wound', emit({ type: 'kingWounded' })],
      after: {
        50: [
          { guard: 'beaten', target: 'hungry' },
          { guard: 'phaseEnded', target: 'roaring' },
          { target: 'recovering' },
        ],
      },
    },
    /** Back on his feet but not yet harmful, so that a rider beside him can get clear. */
    recovering: { after: { 30: 'fighting' } },
    hungry: {
      entry: ['clearTheAir', 'reward', emit({ type: 'kingBeaten' })],
      initial: 'sulking',
      states: {
        sulking: { after: { 60: 'begging' } },
        begging: { on: { touched: '#king.eating' } },
      },
    },
    /** The pizza is delivered, which ends the map. */
    eating: { entry: 'faceRider' },
  },
});

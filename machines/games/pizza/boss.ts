import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { HazardEvent, HazardTag } from './enemy';

const WOUNDS_A_PHASE = 2;
export const BOSS_WOUNDS = 3 * WOUNDS_A_PHASE;

/** 1 to 3. */
export const bossPhase = (wounds: number): number => Math.floor(wounds / WOUNDS_A_PHASE) + 1;

export interface BossContext {
  readonly wounds: number;
  /** Whether an attack that comes twice has come once. */
  readonly isSecondPass: boolean;
}

export const UNHURT: BossContext = { wounds: 0, isSecondPass: false };

type BossEvent = HazardEvent | 'sawRider' | 'landed' | 'scalded' | 'arrived' | 'shorted';

/** The setup that every boss's chart extends. */
export const boss = setup({
  types: {
    context: {} as BossContext,
    events: {} as { type: BossEvent },
    tags: {} as HazardTag,
  },
  actions: {
    faceRider: effect,
    removeShots: effect,
    reward: effect,
    wound: assign({ wounds: ({ context }) => context.wounds + 1 }),
    firstPass: assign({ isSecondPass: false }),
    secondPass: assign({ isSecondPass: true }),
  },
  guards: {
    inPhase1: ({ context }) => bossPhase(context.wounds) === 1,
    inPhase2: ({ context }) => bossPhase(context.wounds) === 2,
    inPhase3: ({ context }) => bossPhase(context.wounds) === 3,
    isSecondPass: ({ context }) => context.isSecondPass,
    beaten: ({ context }) => context.wounds === BOSS_WOUNDS,
    phaseEnded: ({ context }) => context.wounds % WOUNDS_A_PHASE === 0,
  },
  delays: { windedTicks: ({ context }) => 170 - 25 * bossPhase(context.wounds) },
});

/** The states that come before a boss's own `fighting` and `winded`. */
export const beforeTheFight = {
  waiting: boss.createStateConfig({
    description: 'Waits to see the rider.',
    on: { sawRider: 'roaring' },
  }),
  roaring: boss.createStateConfig({
    description: 'Roars as a phase begins.',
    entry: ['faceRider', emit({ type: 'roared' })],
    after: { 70: 'fighting' },
  }),
} as const;

/** The states that a hit on a winded boss leads to. */
export const afterAHit = {
  wounded: boss.createStateConfig({
    description: 'Has taken a hit.',
    entry: ['wound', emit({ type: 'bossWounded' })],
    after: {
      50: [
        { guard: 'beaten', target: 'hungry' },
        { guard: 'phaseEnded', target: 'roaring' },
        { target: 'recovering' },
      ],
    },
  }),
  recovering: boss.createStateConfig({
    description: 'Up again but harmless, so the rider can get clear.',
    after: { 30: 'fighting' },
  }),
  hungry: boss.createStateConfig({
    description: 'Beaten.',
    entry: ['removeShots', 'reward', emit({ type: 'bossBeaten' })],
    initial: 'sulking',
    states: {
      sulking: { description: 'Not yet ready for the pizza.', after: { 60: 'begging' } },
      begging: { description: 'Waits for the rider to come near.', on: { touched: '#eating' } },
    },
  }),
  eating: boss.createStateConfig({
    id: 'eating',
    description: 'The pizza is delivered, which ends the map.',
    entry: 'faceRider',
  }),
} as const;

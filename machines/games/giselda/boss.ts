import { assign, emit, setup } from 'xstate';
import { effect } from '@/machines/effect';
import type { MonsterEvent, MonsterTag } from './monster';

const BLOWS_AN_OPENING = 3;

/** A boss has an attack for each phase. A phase opens with its own, then goes round all so far. */
interface Temper {
  /** Counted from 0. */
  readonly phase: number;
  /** Which attack is next, counted from 0. */
  readonly turn: number;
  /** Taken in this opening. */
  readonly blows: number;
  /** Whether nothing can cut its next attack short: the last was, or this one is new. */
  readonly isWary: boolean;
}

export const CALM: Temper = { phase: 0, turn: 0, blows: 0, isWary: false };

/** What every boss's chart is made from. */
export const boss = setup({
  types: {
    context: {} as Temper,
    events: {} as { type: MonsterEvent },
    tags: {} as MonsterTag,
  },
  actions: {
    aimAtHero: effect,
    blink: effect,
    breatheFire: effect,
    castFire: effect,
    castHexes: effect,
    dropEmber: effect,
    scatterRocks: effect,
    spinFire: effect,
    summonBats: effect,
    dropHeart: effect,
    endSpells: effect,
    payBounty: effect,
    takeTurn: assign(({ context: { turn, phase } }) => ({
      turn: (turn + 1) % (phase + 1),
      blows: 0,
    })),
    growWary: assign({ isWary: true }),
    relax: assign({ isWary: false }),
    takeBlow: assign({ blows: ({ context }) => context.blows + 1 }),
    enrage: assign(({ context: { phase } }) => ({
      phase: phase + 1,
      turn: phase + 1,
      isWary: true,
    })),
  },
  guards: {
    isTurn: ({ context }, turn: number) => context.turn === turn,
    isUnwary: ({ context }) => !context.isWary,
    hasHadEnough: ({ context }) => context.blows + 1 >= BLOWS_AN_OPENING,
  },
  delays: { stalkTicks: ({ context }) => 80 - 12 * context.phase, tellTicks: 42 },
});

export const isTurn = (turn: number) => ({ type: 'isTurn', params: turn }) as const;

/** The tags of a boss that is on its feet and on its guard. */
export const GUARDED: MonsterTag[] = ['harmful', 'tangible', 'armoured'];

/**
 * The states round `fighting`, in which each boss stalks, tells and attacks in its own way. It is
 * then winded, which is the only time that it can be hurt.
 */
export const BOSS_LIFE = {
  appearing: boss.createStateConfig({ after: { 36: 'roaring' } }),
  roaring: boss.createStateConfig({
    id: 'roaring',
    tags: ['tangible', 'armoured'],
    entry: emit({ type: 'roared' }),
    after: { 50: 'fighting' },
  }),
  winded: boss.createStateConfig({
    id: 'winded',
    entry: 'takeTurn',
    initial: 'panting',
    after: { 140: 'roaring' },
    on: {
      wounded: { target: 'roaring', actions: ['enrage', 'dropHeart', emit({ type: 'struck' })] },
      slain: 'dying',
    },
    states: {
      panting: {
        tags: 'tangible',
        on: {
          struck: [
            { guard: 'hasHadEnough', target: '#roaring', actions: emit({ type: 'struck' }) },
            { target: 'reeling', actions: ['takeBlow', emit({ type: 'struck' })] },
          ],
        },
      },
      reeling: { after: { 16: 'panting' } },
    },
  }),
  dying: boss.createStateConfig({
    entry: ['endSpells', emit({ type: 'felled' })],
    initial: 'staggering',
    after: { 100: { target: 'gone', actions: 'payBounty' } },
    states: {
      staggering: { after: { 48: 'fallen' } },
      fallen: { entry: emit({ type: 'crashed' }) },
    },
  }),
  gone: { type: 'final' },
} as const;
